#!/usr/bin/env node
// The page on screens of every size.
import assert from "node:assert/strict";
import * as ui from "./support/page.js";
import { PHONE, screenshot, webTest } from "./support/world.js";

const DEVICES = {
  phone: PHONE,
  "phone-sideways": { ...PHONE, viewport: { width: 568, height: 320 } },
  tablet: { ...PHONE, viewport: { width: 768, height: 1024 }, colorScheme: "dark" },
  desktop: { viewport: { width: 1440, height: 900 } },
};

async function assertFits(page, name) {
  await screenshot(page, name);
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert.ok(width <= page.viewportSize().width, `${name} is ${width} px wide`);

  const boxes = await ui
    .cells(page)
    .evaluateAll((all) => all.map((c) => c.getBoundingClientRect()));
  const sides = boxes.flatMap((box) => [box.width, box.height]);
  const [least, most] = [Math.min(...sides), Math.max(...sides)];
  assert.equal(boxes.length, 81);
  assert.ok(least >= 20 && most - least <= 1, `${name} has cell sides of ${least} to ${most} px`);
}

for (const [name, device] of Object.entries(DEVICES)) {
  webTest(`both games fit a ${name}, with equal square cells`, async (world) => {
    const page = await world.open((await world.server()).url, device);
    await ui.uncover(page);
    await assertFits(page, `${name}-sudoku`);
    await ui.chooseGridSum(page, 9);
    await assertFits(page, `${name}-gridsum`);
  });
}

webTest("a hint's reason starts in sight on a small phone, and covers no button", async (world) => {
  const page = await world.open((await world.server()).url, PHONE);
  await ui.uncover(page);
  const stage = await page.locator("#stage").boundingBox();
  await ui.button(page, "Hint").click();
  await ui.see(page, /r\dc\d/);
  await screenshot(page, "phone-hint");
  const status = await page.locator("#status").boundingBox();
  const buttons = await page
    .locator("button")
    .evaluateAll((all) => all.map((one) => one.getBoundingClientRect()));
  assert.ok(
    buttons.every(({ top, bottom }) => bottom <= status.y || top >= status.y + status.height),
  );
  assert.ok(status.y + 24 <= PHONE.viewport.height, `It starts at ${status.y} px`);
  assert.deepEqual(await page.locator("#stage").boundingBox(), stage);
});
