#!/usr/bin/env node
// Records, replays and ghosts.
import assert from "node:assert/strict";
import { PHONE, screenshot, webTest } from "./support/world.js";

webTest("a watcher sees the boards and the plot, and replays the race", async (world) => {
  const server = await world.server("--bot-speed", "1000");
  const page = await world.open(server.url, PHONE);
  const code = await page.evaluate(async () => {
    const socket = new WebSocket(`ws://${location.host}/ws`);
    await new Promise((resolve) => (socket.onopen = resolve));
    window.tell = (message) => socket.send(JSON.stringify(message));
    window.tell({ t: "hello", v: 1, name: "Ada" });
    window.tell({ t: "create", game: "sudoku", mode: "race", bots: 2 });
    return new Promise((resolve) => {
      socket.onmessage = ({ data }) => {
        const event = JSON.parse(data);
        if (event.t === "room") resolve(event.code);
        if (event.t === "finished" && event.bot) window.tell({ t: "resign" });
      };
    });
  });
  const watcher = await world.open(server.url, { colorScheme: "dark" });
  await watcher.click("[data-page=home]");
  await watcher.locator("#rooms li", { hasText: code }).getByText("Watch").click();
  await watcher.waitForSelector("#lobby");
  await page.evaluate(() => window.tell({ t: "start" }));
  await watcher.waitForSelector("#results-plot svg");
  assert.equal(await watcher.locator("#open-boards figure").count(), 3);
  await screenshot(watcher, "watched");
  await watcher.click("#results-replay");
  await watcher.press("#replay-seek", "End");
  await watcher.locator("#replay-boards").getByText("Resigned").waitFor();
  await screenshot(watcher, "replay");
  await page.click("[data-page=scores]");
  await page.getByLabel("Leaderboard", { exact: true }).selectOption("daily");
  await page.getByText("your streak 0").waitFor();
});
