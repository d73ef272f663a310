#!/usr/bin/env node
// Which pages may open the server's WebSocket.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { webTest } from "./support/world.js";

function canConnect(page, server) {
  const attempt = (url) =>
    new Promise((resolve) => {
      const socket = new WebSocket(url);
      socket.onopen = () => resolve(true);
      socket.onerror = () => resolve(false);
    });
  return page.evaluate(attempt, `ws://127.0.0.1:${server.port}/ws`);
}

webTest("only the server's own page may open its WebSocket", async (world) => {
  const server = await world.server();
  assert.equal(await canConnect(await world.open(server.url), server), true);

  const site = createServer((_, response) => response.end("Another site")).unref();
  await once(site.listen(0, "127.0.0.1"), "listening");
  world.tolerate(/WebSocket.*403/);
  const foreign = await world.open(`http://127.0.0.1:${site.address().port}/`);
  assert.equal(await canConnect(foreign, server), false);
});
