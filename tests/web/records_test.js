#!/usr/bin/env node
// Records, replays and ghosts.
import assert from "node:assert/strict";
import { solveGridSum } from "./support/programs.js";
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

webTest("a best time leads to its player, its replay and its ghost", async (world) => {
  const server = await world.server();
  const page = await world.open(server.url, PHONE);
  await page.locator("#setup").getByLabel("Game").selectOption("gridsum");
  const board = await page.evaluate(async () => {
    const socket = new WebSocket(`ws://${location.host}/ws`);
    await new Promise((resolve) => (socket.onopen = resolve));
    window.tell = (message) => socket.send(JSON.stringify(message));
    window.tell({ t: "hello", v: 1, name: "Ada" });
    window.tell({ t: "create", game: "gridsum", level: "easy", mode: "solo" });
    window.tell({ t: "start" });
    return new Promise((resolve) => {
      socket.onmessage = ({ data }) => JSON.parse(data).t === "board" && resolve(JSON.parse(data));
    });
  });
  const { selected } = solveGridSum({
    boardSize: board.size,
    board: board.row_sums.map(() => board.numbers.splice(0, board.size)),
    targetRowSums: board.row_sums,
    targetColSums: board.col_sums,
  });
  const moves = selected.flat().map((value, cell) => ({ t: "put", cell, value: Number(value) }));
  await page.evaluate((all) => all.forEach(window.tell), [...moves, { t: "check" }]);
  await page.click("[data-page=scores]");
  await page.getByRole("button", { name: "Ada" }).waitFor();
  await screenshot(page, "leaderboard");
  await page.getByRole("button", { name: "Ada" }).click();
  await page.locator("#player").getByText("Replay").click();
  await page.waitForSelector("#replay-boards .picked");
  await screenshot(page, "replay-phone");
  assert.ok(await page.locator("#replay").evaluate((card) => card.scrollWidth <= 320));
  await page.click("#replay-back");
  await screenshot(page, "player");
  await page.click("[data-page=scores]");
  await page.getByRole("button", { name: "Race ghost" }).click();
  await page.fill("dialog input", "Bo");
  await page.keyboard.press("Enter");
  await page.locator("#progress").getByText("Ada").waitFor();
});
