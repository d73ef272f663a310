#!/usr/bin/env node
// Coming back to a race.
import assert from "node:assert/strict";
import * as ui from "./support/page.js";
import { hostRoom } from "./support/terminal.js";
import { webTest } from "./support/world.js";

/** Bob makes a move, is interrupted, finds the board as it was, and wins. */
function survives(name, interrupt) {
  webTest(`a racer keeps seat and board through ${name}`, async (world) => {
    const server = await world.server();
    const network = await world.proxy(server);
    const { terminal, code } = await hostRoom(world, server, "Ann");
    const page = await world.open(`http://127.0.0.1:${network.port}/#${code}`);
    await ui.giveName(page, "Bob");
    await terminal.hear(/Bob joined/);
    terminal.say("start");
    await ui.put(page, (await ui.movesLeft(page))[0]);
    await ui.seeProgress(page, "Bob", /^1\//);
    const before = await ui.readSudoku(page);

    await interrupt({ world, server, network, page });
    assert.deepEqual(await ui.readSudoku(page), before);
    await ui.winSudoku(page);
    await terminal.hear(/Bob solved it/);
  });
}

async function outage(world, page, begin, end) {
  world.tolerate(/WebSocket connection to .* failed/);
  const notice = ui.text(page, /reconnecting/i);
  await begin();
  await notice.waitFor();
  await end();
  await notice.waitFor({ state: "hidden" });
}

survives("a reload", ({ page }) => page.reload());

survives("a dropped connection", ({ world, page, network }) =>
  outage(
    world,
    page,
    () => network.cut(),
    () => network.mend(),
  ),
);

survives("a restart of the server", ({ world, page, server }) =>
  outage(
    world,
    page,
    () => server.stop(),
    () => server.start(),
  ),
);
