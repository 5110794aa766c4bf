// Pausing, stepping, rewinding and replaying.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "uvu";
import { guestFile, scratch } from "../../support.ts";
import { inChromium } from "./chromium.ts";
import {
  canvasHash,
  countOf,
  downloads,
  exported,
  frameOf,
  open,
  pause,
  pick,
  press,
  probe,
  recording,
  runHashes,
  scrubTo,
  shownText,
  step,
  untilFrame,
  untilProbe,
  untilState,
  untilText,
} from "./support.ts";

const pageTest = inChromium(test);

/** Walks left, and shows what it holds. `back` makes it fault. */
const walker = (spins = 0) => `
import { defineProgram } from "retrocast/guest";
import { Button, openButtons, openScreen } from "retrocast/lib";
export default defineProgram({
  machines: ["vga", "ti83"],
  levels: { one: { file: "demo.txt", demo: "demo.txt" } },
  boot(m) {
    const [buttons, screen] = [openButtons(m), openScreen(m)];
    let [tick, x] = [0, 0];
    return () => {
      buttons.poll();
      if (buttons.held & Button.back) throw new Error("boom");
      if (buttons.held & Button.left) x++;
      let sum = 0;
      for (let spin = 0; spin < ${spins}; spin++) sum = (sum * 31 + spin) % 1009;
      screen.clear(); screen.text(x + " " + ++tick, 0, 0); screen.present();
      console.log("tick", tick);
      m.probe("sum", sum); m.probe("tick", tick); m.probe("x", x); m.probe("left", buttons.held & Button.left ? 1 : 0);
    };
  },
});`;

const project = (spins) => join(scratch({ "game.ts": walker(spins), "demo.txt": "1-3500 left" }), "game.ts");
const game = project();
const [address, slow] = [await exported(game), await exported(project(5e6), { machine: ["ti83"] })];
const script = (text) => join(scratch({ "keys.txt": text }), "keys.txt");
const litKeys = (page) =>
  page.evaluate(() => [...document.querySelectorAll("#key-map .held")].map(({ dataset }) => dataset.key));

async function replayed(page, text) {
  await page.goto(address);
  await pick(page, script(text));
  await untilState(page, "replay ended");
}

pageTest(
  "a key that has repeated is gone from the step after its release, and is drawn as it is held",
  async (page) => {
    await page.goto(address);
    await untilFrame(page, 1);
    await pause(page);
    await page.keyboard.down("ArrowLeft");
    assert.deepEqual(await litKeys(page), ["left"]);
    for (let steps = 0; steps < 3; steps++) {
      await step(page);
      await page.keyboard.down("ArrowLeft");
    }
    await page.keyboard.up("ArrowLeft");
    assert.deepEqual(await litKeys(page), []);
    await step(page);
    assert.deepEqual([await probe(page, "x"), await probe(page, "left")], [3, 0]);
  },
);

pageTest(
  "Pause in the middle of a frame holds the count and the recording, and a step has the new keys",
  async (page) => {
    await page.goto(slow);
    await untilFrame(page, 2);
    const frame = await page.evaluate(() => {
      document.querySelector("[data-action=pause]").click();
      return Number(document.getElementById("frame").textContent);
    });
    assert.deepEqual(await recording(page), [`1-${frame}`]);
    await page.keyboard.press("ArrowLeft");
    await step(page);
    assert.deepEqual([await probe(page, "tick"), await probe(page, "left")], [frame + 1, 1]);
    assert.deepEqual(await recording(page), [`${frame + 1} left`]);

    await page.evaluate(() => {
      for (let at = 0; at < 30; at++) dispatchEvent(new KeyboardEvent("keydown", { code: "Period", repeat: at > 0 }));
    });
    await untilFrame(page, frame + 2);
    await page.keyboard.press("ArrowLeft");
    await step(page);
    assert.deepEqual((await recording(page)).slice(1), [`${frame + 3} left`], "no steps were queued");
  },
);

pageTest("a control pressed from the keyboard gives Space back to the game", async (page) => {
  await page.goto(address);
  await untilFrame(page, 1);
  await page.keyboard.press("Shift+Tab");
  await page.focus("[data-action=restart]");
  await page.keyboard.press("Enter");
  await untilFrame(page, 1);
  await page.keyboard.press("ArrowLeft");
  await untilProbe(page, "x", 1);
  await page.keyboard.press("Space");
  await untilFrame(page, (await frameOf(page)) + 2);
  assert.match((await recording(page)).join(), /left.*use/);
});

pageTest("a file with no frames is refused, and the game goes on", async (page) => {
  await replayed(page, "1-3 left");
  for (const [text, message] of [
    ["", "keys.txt: this file is empty"],
    ["# nothing\n", "names no frame"],
  ]) {
    await pick(page, script(text));
    await untilText(page, "#error", message);
    assert.equal(await probe(page, "x"), 3);
  }
});

pageTest("a replay shows its length and rests on its last frame until a key is pressed", async (page) => {
  await replayed(page, "1-6 left");
  await downloads(page, () => press(page, "Screenshot"));
  assert.match(await shownText(page, ".status"), /press a key\s+frame 6 of 6/);
  await page.keyboard.press("KeyQ");
  await untilState(page, "running");
  await untilFrame(page, 8);
  assert.deepEqual((await recording(page)).slice(0, 2), ["1-6 left", "7 ti83:9 vga:KeyQ"]);
});

pageTest("any key takes over from a demo", async (page) => {
  await page.goto(address);
  await press(page, "Demo");
  await untilProbe(page, "left", 1);
  assert.match(await shownText(page, "#time"), /\/ 1:40$/);
  await page.keyboard.press("ArrowUp");
  await untilProbe(page, "left", 0);
  const x = await probe(page, "x");
  assert.deepEqual((await recording(page))[1], `${x + 1} up`);
});

pageTest(
  "each frame that is scrubbed or stepped to is that of a straight run, and playing on cuts the rest",
  async (page) => {
    await replayed(page, "3-8 left\n12");
    await page.keyboard.press("Space");
    await untilFrame(page, 15);
    const length = await pause(page);
    const [file] = await downloads(page, () => press(page, "Save recording"));
    const hashes = { vga: await runHashes(game, "vga", file), ti83: await runHashes(game, "ti83", file) };
    const expectFrame = async (frame) => {
      await untilProbe(page, "tick", frame);
      await untilState(page, "paused");
      assert.equal(await shownText(page, ".count"), `frame ${frame} of ${length}`);
      for (const machine of ["vga", "ti83"]) assert.equal(await canvasHash(page, machine), hashes[machine][frame - 1]);
      assert.equal(await countOf(page, "#log li"), 2 * frame);
    };
    for (const frame of [1, 14, 7]) {
      await scrubTo(page, frame);
      await expectFrame(frame);
    }
    await press(page, "Back");
    await expectFrame(6);
    await page.keyboard.press("BracketLeft");
    await expectFrame(5);
    await step(page);
    await expectFrame(6);

    await press(page, "Resume");
    await untilFrame(page, 9);
    const end = await pause(page);
    assert.deepEqual([await recording(page), await probe(page, "x")], [["3-6 left", `7-${end}`], 4]);
  },
);

pageTest("a guest that boots again in the same worker finds nothing that it changed before", async (page) => {
  const body = `globalThis.boots = (globalThis.boots ?? 0) + 1; Reflect.getPrototypeOf([]).boots = ([].boots ?? 0) + 1; Math.boots = (Math.boots ?? 0) + 1;
    const functions = [parseInt, [].map, Math.floor, Math.sin];
    for (const builtIn of functions) builtIn.boots = (builtIn.boots ?? 0) + 1;
    Object.defineProperty("".trim, "boots", { value: ("".trim.boots ?? 0) + 1 });
    return () => {
      m.probe("boots", globalThis.boots + [].boots + Math.boots);
      m.probe("on functions", +[...functions, "".trim].map(({ boots }) => boots).join(""));
    };`;
  let workers = 0;
  page.on("worker", () => workers++);
  await open(page, guestFile(["vga"], body));
  await untilFrame(page, 2);
  await pause(page);
  await scrubTo(page, 1);
  await press(page, "Restart");
  await untilState(page, "running");
  await untilFrame(page, 2);
  assert.deepEqual([await probe(page, "boots"), await probe(page, "on functions"), workers], [3, 11111, 1]);
});

pageTest("a fault can be rewound, and played round", async (page) => {
  await page.goto(address);
  await pick(page, script("2 left\n5 back\n9"));
  await untilState(page, "stopped");
  assert.deepEqual([await frameOf(page), await recording(page)], [4, ["2 left", "5 back"]]);
  await press(page, "Back");
  await untilState(page, "paused");
  await page.keyboard.press("ArrowLeft");
  await press(page, "Resume");
  await untilFrame(page, 10);
  assert.deepEqual([await probe(page, "x"), await countOf(page, ".faulted")], [2, 0]);
});

test.run();
