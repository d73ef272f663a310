#!/usr/bin/env node
// A browser among other players.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import * as ui from "./support/page.js";
import { hostRoom, solveInTerminal } from "./support/terminal.js";
import { PHONE, screenshot, webTest } from "./support/world.js";

webTest("a browser races a terminal player to results, and again", async (world) => {
  const server = await world.server("--countdown", "1");
  const { terminal, code } = await hostRoom(world, server, "Ann");
  const page = await world.open(`${server.url}#${code}`, PHONE);
  await ui.giveName(page, "Bob");
  await terminal.hear(/Bob joined/);
  await screenshot(page, "lobby");

  terminal.say("start");
  const firstBoard = await ui.readSudoku(page);
  await solveInTerminal(terminal);
  await ui.seeProgress(page, "Ann", /\d\d:\d\d/);
  await screenshot(page, "race");
  await ui.winSudoku(page);
  await terminal.hear(/Place 1: Ann.*\nPlace 2: Bob/);
  await page.getByRole("row", { name: /2.*Bob/ }).waitFor();
  await screenshot(page, "results");

  await ui.button(page, /rematch/i).click();
  terminal.say("rematch");
  await terminal.hear(/You are the host/);
  terminal.say("start");
  await terminal.hear(/Go!/);
  assert.notDeepEqual(await ui.readSudoku(page), firstBoard);
  await ui.winSudoku(page);
  await terminal.hear(/Bob solved it/);
});

webTest("names full of markup are shown as text", async (world) => {
  const names = ["<img src=x id=made>", "<i id=made>&lt;</i>"];
  const server = await world.server();
  const { terminal, code } = await hostRoom(world, server, names[0]);
  const page = await world.open(`${server.url}#${code}`);
  const assertPlain = async () => {
    for (const name of names) await ui.see(page, name);
    assert.equal(await page.locator("#made").count(), 0);
  };
  await ui.giveName(page, names[1]);
  await assertPlain();
  terminal.say("start");
  await ui.readSudoku(page);
  await assertPlain();
  terminal.say("end");
  await ui.button(page, /rematch/i).waitFor();
  await assertPlain();
});

webTest("a pairing code carries a terminal player's name to a phone, once", async (world) => {
  const server = await world.server();
  const { terminal, code } = await hostRoom(world, server, "Ann");
  terminal.say("pair");
  const digits = (await terminal.hear(/\b\d{3} ?\d{3}\b/))[0].replace(" ", "");
  const link = `${server.url}#pair=${digits}&room=${code}`;

  const phone = await world.open(link, PHONE);
  await ui.button(phone, "Start race").click();
  await ui.readSudoku(phone);
  await ui.see(phone, "Ann");
  await ui.see(await world.open(`${server.url}#pair=${digits}`), /code is wrong, used or too old/i);
});

webTest("a password is asked for until it is right", async (world) => {
  const file = join(world.scratch, "password");
  writeFileSync(file, "open sesame\n");
  const page = await world.open((await world.server("--password-file", file)).url);
  const enter = async (password) => {
    await page
      .getByLabel(/password/i)
      .and(page.locator("input:visible"))
      .fill(password);
    await page.keyboard.press("Enter");
  };
  await enter("open barley");
  await ui.see(page, /wrong|not right/i);
  await enter("open sesame");
  await ui.uncover(page);
});
