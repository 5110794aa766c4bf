import assert from "node:assert/strict";
import { loadProgram } from "retrocast";
import { test } from "uvu";
import { expectGoldens } from "../support.ts";

const program = await loadProgram("plasma");

test("the pixels never change: the palette turns by two entries a frame, before the beam leaves the blank", () => {
  const pc = program.boot("vga");
  pc.step(1);
  const first = pc.picture();
  assert.equal(new Set(first.pixels).size, 256);
  for (let frame = 1; frame <= 130; frame++) {
    const { cycles, cost } = pc.step(1);
    const { pixels, palette } = pc.picture();
    assert.deepEqual(pixels, first.pixels);
    assert.deepEqual(
      palette,
      first.palette.map((_, at) => first.palette[(at + frame * 6) % 768]),
    );
    assert.equal(cost.copies, 0);
    assert.ok(cycles < 37 * 2097, "there are 37 scanlines from retrace to the picture");
  }
});

test("goldens", () => expectGoldens("plasma", "test/goldens/plasma", "--frames", 30, "--snap", "1,30"));

test.run();
