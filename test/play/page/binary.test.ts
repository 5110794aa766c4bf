// Real programs in the page: dropped on it, rewound and inspected.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "uvu";
import { serving } from "../../serving.ts";
import { scratch } from "../../support.ts";
import { inChromium, PAINTED } from "./chromium.ts";
import {
  canvasHash,
  countShown,
  downloads,
  exported,
  open,
  pause,
  press,
  runHashes,
  scrubTo,
  shownText,
  step,
  untilFrame,
  untilState,
  untilText,
} from "./support.ts";

const pageTest = inChromium(test);
const hello = await exported("hello", { machine: ["console"] });
const hex = (...lines) => Buffer.from(lines.join("").replaceAll(" ", ""), "hex");

/** Draws a longer line at each timer tick, in the colour of the last key. Q exits with code 7. */
const LINE_COM = hex(
  "b8 13 00  cd 10", //     mov ax,13h / int 10h
  "68 00 a0  07  31 ff", // push 0A000h / pop es / xor di,di
  "b3 0f", //               mov bl,15
  "f4  88 d8  aa", //       again: hlt / mov al,bl / stosb
  "b4 01  cd 16  74 f6", // mov ah,1 / int 16h / jz again
  "b4 00  cd 16  88 c3", // mov ah,0 / int 16h / mov bl,al
  "3c 71  75 ec", //        cmp al,'q' / jne again
  "b8 07 4c  cd 21", //     mov ax,4C07h / int 21h
);

/** Prints NOTE.TXT from the folder DATA, and exits. */
const READ_COM = Buffer.concat([
  hex(
    "b8 00 3d  ba 1c 01  cd 21  93", // open the name at 011Ch, and keep the handle in bx
    "b4 3f  b9 20 00  ba 00 02  cd 21", // read up to 32 bytes to 0200h
    "a0 00 02  b4 4c  cd 21  90 90", // exit with the first byte as the code
  ),
  Buffer.from("DATA\\NOTE.TXT\0"),
]);

/** A link file that holds one program for the TI-83 Plus. */
function linkFile(code) {
  const word = (value) => Buffer.from([value & 0xff, value >> 8]);
  const data = Buffer.concat([word(code.length + 2), hex("bb 6d"), code]);
  const entry = Buffer.concat([
    word(13),
    word(data.length),
    Buffer.from("\x06SPIN\0\0\0\0\0\0"),
    word(data.length),
    data,
  ]);
  const sum = entry.reduce((total, byte) => total + byte, 0);
  return Buffer.concat([Buffer.from("**TI83F*\x1a\x0a\0"), Buffer.alloc(42), word(entry.length), entry, word(sum)]);
}

const folder = scratch({
  "LINE.COM": LINE_COM,
  "game/READ.COM": READ_COM,
  "game/SETUP.COM": LINE_COM,
  "game/data/note.txt": "*",
  "spin.8xp": linkFile(hex("f3  21 34 12  18 fe")), // di / ld hl,1234h / jr $
  "broken.8xp": "not a link file",
});

async function drop(page, ...names) {
  const devtools = await page.context().newCDPSession(page);
  const data = { items: [], files: names.map((name) => join(folder, name)), dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await devtools.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
  }
}

pageTest("a DOS program rewinds to the frames of a straight run", async (page) => {
  const program = join(folder, "LINE.COM");
  await open(page, program);
  await untilFrame(page, 15);
  await page.keyboard.press("KeyA");
  await untilFrame(page, 36);
  const length = await pause(page);
  assert.match(await shownText(page, "#disassembly .next"), /^[\dA-F]{4}:01[\dA-F]{2} \w+/);
  const [file] = await downloads(page, () => press(page, "Save recording"));
  const hashes = await runHashes(program, "vga", file);
  for (const frame of [1, length, 11, 10, 31, 20]) {
    await scrubTo(page, frame);
    assert.equal(await canvasHash(page, "vga"), hashes[frame - 1], `frame ${frame}`);
  }

  // Playing on from frame 15 needs the board there, and not only its picture.
  await scrubTo(page, 15);
  await page.keyboard.press("KeyB");
  await press(page, "Resume");
  await untilFrame(page, 36);
  await scrubTo(page, 33);
  const [other] = await downloads(page, () => press(page, "Save recording"));
  assert.equal(await canvasHash(page, "vga"), (await runHashes(program, "vga", other)).at(-1));
  assert.notEqual(await canvasHash(page, "vga"), hashes[32]);
  await page.keyboard.press("KeyQ");
  await press(page, "Resume");
  await untilText(page, ".figures", /Exited\s+with code 7/);
});

pageTest("a dropped calculator program runs on its own machine, and shows its registers when paused", async (page) => {
  await page.goto(hello);
  await drop(page, "broken.8xp");
  await untilText(page, "#error", "broken.8xp");
  assert.equal(await shownText(page, "h1"), "hello");
  await drop(page, "spin.8xp");
  await untilText(page, ".model", "TI-83 Plus");
  await untilState(page, "running");
  await pause(page);
  await step(page);
  assert.match(await shownText(page, "#registers"), /\bhl\s+1234\b/);
  assert.match(await shownText(page, "#disassembly .next"), /^9D99h jr /i);
  assert.equal(await countShown(page, ".case kbd"), 50);
});

pageTest(
  "a dropped folder is the program's drive, and the monitor keeps its shape in any mode",
  async (page) => {
    await page.goto(hello);
    const screen = () =>
      page.$eval("canvas", (canvas) => [
        canvas.width,
        canvas.height,
        (canvas.clientWidth / canvas.clientHeight).toFixed(2),
      ]);
    await drop(page, "game");
    await press(page, "game/READ.COM");
    await untilText(page, ".figures", /Exited\s+with code 42/);
    assert.deepEqual(await screen(), [720, 400, "1.33"]);
    await drop(page, "LINE.COM");
    await untilText(page, "h1", "LINE");
    await untilText(page, ".rating", "320×200");
    assert.deepEqual(await screen(), [320, 200, "1.33"]);
  },
  PAINTED,
);

pageTest(
  "a folder can be dropped on a served page too, in a browser that has no file handles",
  async (page) => {
    await page.addInitScript("delete DataTransferItem.prototype.getAsFileSystemHandle");
    await serving(join(folder, "LINE.COM"), [], async (url) => {
      await page.goto(url);
      await untilText(page, ".rating", "320×200");
      await drop(page, "game");
      await press(page, "game/READ.COM");
      await untilText(page, ".figures", /Exited\s+with code 42/);
    });
  },
  PAINTED,
);

test.run();
