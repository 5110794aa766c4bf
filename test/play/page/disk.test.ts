// The disks in the browser's storage.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import { scratch } from "../../support.ts";
import {
  canvasHash,
  downloads,
  exported,
  inChromium,
  pause,
  press,
  runHashes,
  untilProbe,
  untilState,
  untilText,
} from "./support.ts";

const pageTest = inChromium(test);

/** Counts presses of `use` on its disk, and refuses a disk of another format or another machine. */
const counter = (format) => `
import { defineProgram } from "retrocast/guest";
import { Button, openButtons, openScreen } from "retrocast/lib";
export default defineProgram({
  machines: ["vga", "ti83"],
  levels: { one: { file: "level.txt" }, two: { file: "level.txt" } },
  pack: ({ level }) => ({ hasLevel: Boolean(level) }),
  boot(m) {
    const [save, buttons, screen] = [Uint8Array.of(0, ${format}, m.height), openButtons(m), openScreen(m)];
    m.disk.read(save);
    if (save[1] !== ${format} || save[2] !== m.height) m.disk.refuse("this save is not mine");
    return () => {
      buttons.poll();
      if (buttons.pressed & Button.use) { save[0]++; m.disk.write(save); }
      screen.clear(); screen.text(String(save[0]), 0, 0); screen.present();
      m.probe("count", save[0]);
    };
  },
});`;

const project = () => join(scratch({ "game.ts": counter(1), "level.txt": "" }), "game.ts");
const game = project();
const address = exported(game);

async function openAndSave(page) {
  await page.goto(address);
  await untilProbe(page, "count", 0);
  await page.keyboard.press("Space");
  await untilProbe(page, "count", 1);
}

pageTest("a save outlasts the page, apart from those of other machines, levels and programs", async (page) => {
  await openAndSave(page);
  const others = [exported(game, "--level", "two"), exported(project())];
  for (const [url, count] of [...others.map((other) => [other, 0]), [exported(game, "--level", "ONE"), 1]]) {
    await page.goto(url);
    await untilProbe(page, "count", count);
    assert.equal(await page.locator(".faulted").count(), 0);
  }
});

pageTest("a refused save can be downloaded, erased and restored", async (page) => {
  await openAndSave(page);
  writeFileSync(game, counter(2));
  const newer = exported(game, "--machine", "vga");
  writeFileSync(game, counter(1));
  await page.goto(newer);
  await untilText(page, ".fault", /this save is not mine\s+Erase the disk/);
  const [disk] = await downloads(page, () => press(page, "Download"));
  assert.deepEqual([...readFileSync(disk)], [1, 1, 200]);
  await press(page, "Erase");
  await untilProbe(page, "count", 0);
  await page.reload();
  await untilProbe(page, "count", 0);
  await press(page, "Restore");
  await untilText(page, ".fault", "this save is not mine");
});

pageTest("a replay starts from a blank disk, and leaves the stored save alone", async (page) => {
  await openAndSave(page);
  await page.setInputFiles("#picker", join(scratch({ "keys.txt": "1 use\n3 use\n5 use" }), "keys.txt"));
  await untilProbe(page, "count", 3);
  await untilState(page, "running");
  await press(page, "Restart");
  await untilProbe(page, "count", 1);
});

pageTest("a recording that began from a save brings its disks, and repeats with them", async (page) => {
  await openAndSave(page);
  await page.reload();
  await untilProbe(page, "count", 1);
  await page.keyboard.press("Space");
  await untilProbe(page, "count", 2);
  await pause(page);
  const files = (await downloads(page, () => press(page, "Save recording"), 3)).sort();
  const [, script, vgaDisk] = files;
  const hash = await canvasHash(page, "vga");

  await page.setInputFiles("#picker", files);
  await untilState(page, "running");
  assert.equal(await canvasHash(page, "vga"), hash);
  assert.equal(runHashes(game, "vga", "--input", script, "--disk", vgaDisk).at(-1), hash);
});

pageTest("when storage is full, the page says so and plays on", async (page) => {
  await page.addInitScript(`Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); };`);
  await openAndSave(page);
  await untilText(page, ".disk-problem", "not keeping the disk");
});

test.run();
