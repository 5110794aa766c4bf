// Chromium and Node agree on every frame of the bundled engines.

import assert from "node:assert/strict";
import { test } from "uvu";
import { inChromium, OWN_PROCESS } from "./chromium.ts";
import {
  countShown,
  downloads,
  filmCanvases,
  frameOf,
  open,
  press,
  probe,
  runHashes,
  step,
  untilFrame,
  untilState,
} from "./support.ts";

const pageTest = inChromium(test);
const ENGINES = { raycaster: ["vga", "ti83"], tileworld: ["vga", "ti83"], scene: ["vga", "console"] };

for (const [engine, machines] of Object.entries(ENGINES)) {
  pageTest(
    `${engine}: a recording replayed by run gives the same hashes`,
    async (page) => {
      const shown = await filmCanvases(page);
      // It starts paused, since each frame that passed by itself would have to be drawn again for the comparison.
      await page.addInitScript(
        `addEventListener("DOMContentLoaded", () => document.querySelector("[data-action=pause]").click())`,
      );
      await open(page, engine, { machine: machines });
      await untilState(page, "paused");
      for (const key of ["ArrowLeft", "ArrowUp"]) {
        await page.keyboard.down(key);
        for (let steps = 0; steps < 6; steps++) await step(page);
      }
      const [script] = await downloads(page, () => press(page, "Save recording"));
      for (const machine of machines) {
        const hashes = await shown(machine);
        assert.ok(new Set(hashes).size > 2, "the keys changed the picture");
        assert.deepEqual(hashes, await runHashes(engine, machine, script));
      }

      await press(page, "Demo");
      await untilState(page, "replaying");
    },
    OWN_PROCESS,
  );
}

pageTest("tileworld: a game saved from its menu is there after a reload", async (page) => {
  const tap = async (key, frames) => {
    await page.keyboard.press(key);
    await untilFrame(page, (await frameOf(page)) + frames);
  };
  const position = () => Promise.all(["x", "y"].map((name) => probe(page, name)));
  await open(page, "tileworld");
  await untilFrame(page, 2);
  const start = await position();
  await page.keyboard.down("ArrowLeft");
  await untilFrame(page, (await frameOf(page)) + 12);
  await page.keyboard.up("ArrowLeft");
  await untilFrame(page, (await frameOf(page)) + 12);
  for (const key of ["Escape", "ArrowDown", "Space"]) await tap(key, 3);
  const saved = await position();
  assert.notDeepEqual(saved, start);

  await page.reload();
  await untilFrame(page, 2);
  assert.deepEqual(await position(), saved);
  assert.equal(await countShown(page, ".disk"), 2);
});

test.run();
