import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import { guestSource, readPng, retrocastIn, scratch } from "../support.ts";

const game = (probe) =>
  scratch({
    "game.ts": guestSource(
      ["vga", "ti83"],
      `let n = 0; return () => { n++; m.vram?.fill(4); m.probe("same", n); ${probe} };`,
    ),
  });

/** The bounding box of a colour, as [width, height]. */
function extent({ width, data }, [red, green, blue]) {
  const [xs, ys] = [new Set(), new Set()];
  for (let at = 0; at < data.length; at += 4) {
    if (data[at] !== red || data[at + 1] !== green || data[at + 2] !== blue) continue;
    xs.add((at / 4) % width);
    ys.add(Math.floor(at / 4 / width));
  }
  return [xs.size, ys.size];
}

test("the sheet has a row for each snapped frame, with both screens at one height in their true shapes", async () => {
  const folder = game("");
  const { status, stdout } = await retrocastIn(folder, "compare", "game.ts", "--frames", 9, "--snap", "2,9");
  assert.equal(status, 0);
  for (const row of [/resolution +320x200 +96x64/, /colours +256 +2\n/, /RAM used/, /time a frame/, /agree/])
    assert.match(stdout, row);
  const sheet = readPng(join(folder, "out/compare.png"));
  assert.deepEqual(extent(sheet, [170, 0, 0]), [640, 2 * 480]);
  assert.deepEqual(extent(sheet, [0xc4, 0xd0, 0xb0]), [720, 2 * 480]);
});

test("differing probes exit 1 with the first frame and probe", async () => {
  const differ = await retrocastIn(
    game('m.probe("x", n > 3 && m.id === "ti83" ? -n : n);'),
    "compare",
    "game.ts",
    "--frames",
    9,
  );
  assert.deepEqual(
    [differ.status, differ.stderr],
    [1, "the machines first differ at frame 4: probe x is 4 on vga, -4 on ti83\n"],
  );
  const missing = await retrocastIn(game('if (m.id === "ti83") m.probe("x", 1);'), "compare", "game.ts");
  assert.match(missing.stderr, /probe x is not set on vga, 1 on ti83/);
});

test("a program for one machine cannot be compared", async () => {
  const { status, stderr } = await retrocastIn(scratch({ "game.ts": guestSource(["vga"], "") }), "compare", "game.ts");
  assert.deepEqual([status, /needs two machines/.test(stderr)], [2, true]);
});

/** Walks a GIF's blocks for the delay of each image, in hundredths of a second. */
function delaysOf(gif) {
  const paletteBytes = (flags) => (flags & 0x80 ? 3 << ((flags & 7) + 1) : 0);
  const delays = [];
  for (let at = 13 + paletteBytes(gif[10]); gif[at] !== 0x3b; at++) {
    if (gif[at] === 0x21 && gif[at + 1] === 0xf9) delays.push(gif.readUInt16LE(at + 4));
    at += gif[at] === 0x21 ? 2 : 11 + paletteBytes(gif[at + 9]);
    while (gif[at] !== 0) at += gif[at] + 1;
  }
  return delays;
}

test("35 frames of a GIF last one second, from run and from compare", async () => {
  const folder = game("");
  for (const command of ["run", "compare"]) {
    await retrocastIn(folder, command, "game.ts", "--frames", 35, "--gif", "a.gif");
    const delays = delaysOf(readFileSync(join(folder, "a.gif")));
    assert.deepEqual([delays.length, delays.reduce((sum, delay) => sum + delay), Math.min(...delays)], [35, 100, 2]);
  }
});

test.run();
