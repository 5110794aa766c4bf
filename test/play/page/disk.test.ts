// The disks in the browser's storage.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import { serving } from "../../serving.ts";
import { scratch } from "../../support.ts";
import { inChromium, OWN_PROCESS } from "./chromium.ts";
import {
  canvasHash,
  choose,
  countOf,
  countShown,
  downloads,
  exported,
  frameOf,
  open,
  pause,
  pick,
  press,
  probe,
  runHashes,
  scrubTo,
  untilFrame,
  untilProbe,
  untilState,
  untilText,
} from "./support.ts";

const pageTest = inChromium(test);

/** Counts presses of `use` on its disk, and refuses a disk of another format or another machine. */
const counter = (format, stride = 1) => `
import { defineProgram } from "retrocast/guest";
import { Button, openButtons } from "retrocast/lib";
export default defineProgram({
  machines: ["vga", "ti83"],
  levels: { one: { file: "level.txt", demo: "demo.txt" }, two: { file: "level.txt" } },
  pack: ({ level }) => ({ hasLevel: Boolean(level) }),
  boot(m) {
    const [save, buttons] = [Uint8Array.of(0, ${format}, m.height), openButtons(m)];
    m.disk.read(save);
    if (save[1] !== ${format} || save[2] !== m.height) m.disk.refuse("this save is not mine");
    return () => {
      buttons.poll();
      if (buttons.pressed & Button.use) { save[0] += ${stride}; m.disk.write(save); }
      m.vram?.fill(save[0]);
      m.probe("count", save[0]);
    };
  },
});`;

const project = () =>
  join(scratch({ "game.ts": counter(1), "level.txt": "", "demo.txt": "1 use\n3 use\n4" }), "game.ts");
const game = project();
const VGA_ONLY = { machine: ["vga"] };
const [address, onBoth] = [await exported(game, VGA_ONLY), await exported(game)];

const FULL_STORAGE = `Storage.prototype.setItem = () => { throw new DOMException("", "QuotaExceededError"); }; 0`;

async function save(page, count) {
  // Taps in two frames in a row are one long press.
  await untilFrame(page, (await frameOf(page)) + 1);
  await page.keyboard.press("Space");
  await untilProbe(page, "count", count);
}

async function openAndSave(page, url = address) {
  await page.goto(url);
  await untilProbe(page, "count", 0);
  await save(page, 1);
}

async function restartBy(page, control) {
  await press(page, control);
  await untilState(page, "running");
  await untilFrame(page, 1);
}

/** What a user finds on opening the page afresh: the count in use, and by Restore each one that is set aside. */
async function savedCounts(page) {
  await page.reload();
  const [current, aside] = [await probe(page, "count"), []];
  for (const name of await page.evaluate(`[...document.querySelectorAll("option")].map(({ value }) => value)`)) {
    await choose(page, "select", name);
    await restartBy(page, "Restore");
    aside.push(await probe(page, "count"));
  }
  return { current, aside: aside.sort() };
}

pageTest("a save outlasts the page, apart from those of other machines, levels and programs", async (page) => {
  await openAndSave(page, onBoth);
  for (const [program, level, count] of [
    [game, "two", 0],
    [project(), undefined, 0],
    [game, "ONE", 1],
  ]) {
    await open(page, program, { level });
    await untilProbe(page, "count", count);
    assert.equal(await countOf(page, ".faulted"), 0);
  }
});

// Without the wait, Chromium loses the saves of a load now and then.
pageTest("the page waits for the browser before it first uses the storage, or listens to it", async (page) => {
  await page.addInitScript(`{
    window.calls = [];
    for (const [owner, name] of [[URL, "createObjectURL"], [Storage.prototype, "getItem"], [window, "addEventListener"]]) {
      const original = owner[name];
      owner[name] = function (...given) { calls.push(name); return original.apply(this, given); };
    }
  }`);
  await page.goto(address);
  assert.equal(await page.evaluate("calls[0]"), "createObjectURL");
});

pageTest("a save replaces the one that it was played from, and Erase loses none", async (page) => {
  await openAndSave(page);
  await save(page, 2);
  await restartBy(page, "Erase");
  await save(page, 1);
  await restartBy(page, "Erase");
  assert.deepEqual(await savedCounts(page), { current: 0, aside: [1, 2] });
  page.on("dialog", (dialog) => dialog.accept());
  await press(page, "Delete");
  assert.equal(await countOf(page, "option"), 0);
});

pageTest("a second tab's Erase, or its save from an older disk, keeps the first tab's saves", async (page) => {
  await openAndSave(page);
  const second = await page.context().newPage();
  await second.goto(address);
  await untilProbe(second, "count", 1);
  for (const count of [2, 3, 4]) await save(page, count);
  await save(second, 2);
  await save(page, 5);
  await restartBy(second, "Erase");
  assert.deepEqual(await savedCounts(second), { current: 0, aside: [2, 4, 5] });
});

pageTest("a demo's own saves are not stored, and each save after it keeps the earlier ones", async (page) => {
  await openAndSave(page);
  for (const counts of [[3, 4], [3]]) {
    await press(page, "Demo");
    await untilState(page, "replay ended");
    assert.equal(await countShown(page, ".unstored"), 1);
    await page.keyboard.press("ArrowUp");
    for (const count of counts) await save(page, count);
    assert.equal(await countShown(page, ".unstored"), 0);
  }
  assert.deepEqual(await savedCounts(page), { current: 3, aside: [1, 4] });
});

pageTest("a picked script replays from a blank disk, and leaves the stored save alone", async (page) => {
  await openAndSave(page);
  await pick(page, join(scratch({ "keys.txt": "1 use\n3 use\n5 use" }), "keys.txt"));
  await untilState(page, "replay ended");
  assert.equal(await probe(page, "count"), 3);
  await restartBy(page, "Restart");
  assert.equal(await probe(page, "count"), 1);
});

pageTest("rewinding stores nothing, and a save from there keeps the one that was rewound", async (page) => {
  await openAndSave(page);
  const frame = await frameOf(page);
  for (const count of [2, 3]) await save(page, count);
  await scrubTo(page, frame);
  await press(page, "Resume");
  await untilFrame(page, frame + 2);
  assert.equal(await countOf(page, "option"), 0);
  await save(page, 2);
  assert.deepEqual(await savedCounts(page), { current: 2, aside: [3] });
});

pageTest("with full storage the page says so, plays on, and loses no stored disk", async (page) => {
  await openAndSave(page);
  await save(page, 2);
  await restartBy(page, "Erase");
  await save(page, 1);
  await page.evaluate(FULL_STORAGE);
  await restartBy(page, "Restore");
  await untilText(page, "#storage", "not keeping the disk");
  await save(page, 3);
  const [disk] = await downloads(page, () => press(page, "Download"));
  assert.equal(readFileSync(disk)[0], 3);
  assert.deepEqual(await savedCounts(page), { current: 1, aside: [2] });
});

pageTest("the disks that version 0.1 stored open, and can be saved over", async (page) => {
  await page.goto(address);
  await page.evaluate(() => {
    const key = `retrocast/${JSON.parse(document.getElementById("content").textContent).build.id}/vga`;
    localStorage.setItem(key, btoa("\x05\x01\xc8"));
    localStorage.setItem(`${key}/aside`, btoa("\x02\x01\xc8"));
  });
  await page.reload();
  await untilProbe(page, "count", 5);
  await save(page, 6);
  assert.deepEqual(await savedCounts(page), { current: 6, aside: [2] });
});

pageTest("a refused save can be downloaded, erased and restored, and a downloaded one loaded back", async (page) => {
  await openAndSave(page);
  const [first] = await downloads(page, () => press(page, "Download"));
  writeFileSync(game, counter(2));
  await open(page, game, VGA_ONLY);
  writeFileSync(game, counter(1));
  await untilText(page, ".fault", /this save is not mine\s+Erase the disk/);
  assert.deepEqual([...readFileSync((await downloads(page, () => press(page, "Download")))[0])], [1, 1, 200]);
  await restartBy(page, "Erase");
  await page.reload();
  await untilProbe(page, "count", 0);
  await press(page, "Restore");
  await untilText(page, ".fault", "this save is not mine");
  await restartBy(page, "Erase");

  await page.goto(address);
  await pick(page, first);
  await untilProbe(page, "count", 1);
  const folder = scratch({ "any name": Uint8Array.of(7, 1, 200), "game.ti83 (1).disk": "x" });
  await pick(page, join(folder, "game.ti83 (1).disk"));
  await untilText(page, "#error", "this is a disk for ti83, not for vga");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Load…")]);
  await chooser.setFiles(join(folder, "any name"));
  await untilProbe(page, "count", 7);
  assert.deepEqual(await savedCounts(page), { current: 7, aside: [1] });
});

pageTest("a recording that began from a save brings its disks, and replays only with them", async (page) => {
  await openAndSave(page, onBoth);
  await page.reload();
  await untilProbe(page, "count", 1);
  await save(page, 2);
  const frame = await pause(page);
  const files = (await downloads(page, () => press(page, "Save recording"), 3)).sort();
  const [, script, vgaDisk] = files;
  const hash = await canvasHash(page, "vga");
  assert.equal((await runHashes(game, "vga", script, vgaDisk)).at(-1), hash);

  await pick(page, [script, vgaDisk]);
  await untilText(page, "#error", 'pick it together with "game-recording.ti83.disk"');
  assert.equal(await frameOf(page), frame);
  for (const replay of [() => pick(page, files), () => open(page, game, { input: script })]) {
    await replay();
    await untilState(page, "replay ended");
    assert.equal(await canvasHash(page, "vga"), hash);
  }
  const alone = join(scratch({ "keys.txt": readFileSync(script) }), "keys.txt");
  await assert.rejects(exported(game, { input: alone }), /cannot find "game-recording\.vga\.disk"/);
});

pageTest("a save that a reload repeats differently is stored, and the earlier one kept", async (page) => {
  const edited = project();
  await serving(edited, ["--machine", "vga"], async (url) => {
    await openAndSave(page, url);
    writeFileSync(edited, counter(1, 5));
    await untilProbe(page, "count", 5);
    assert.deepEqual(await savedCounts(page), { current: 5, aside: [1] });
  });
});

for (const [ending, message] of [
  ['throw new Error("boom");', "boom"],
  ["for (;;) m.disk.write(save);", "hung"],
]) {
  pageTest(
    `a save is stored even if its frame never ends: ${message}`,
    async (page) => {
      const faulty = project();
      writeFileSync(faulty, counter(1).replace("m.disk.write(save);", `m.disk.write(save); ${ending}`));
      await open(page, faulty, { ...VGA_ONLY, timeout: 0.5 });
      await untilProbe(page, "count", 0);
      await page.keyboard.press("Space");
      await untilText(page, ".fault", message);
      assert.deepEqual(await savedCounts(page), { current: 1, aside: [] });
    },
    OWN_PROCESS,
  );
}

test.run();
