import assert from "node:assert/strict";
import { loadProgram } from "retrocast";
import { test } from "uvu";
import { expectGoldens } from "../support.ts";

const program = await loadProgram("gray");

test("the glass shows four evenly spaced shades, steady from frame 1", () => {
  const calculator = program.boot("ti83");
  calculator.step(1);
  const { pixels } = calculator.picture();
  assert.equal(new Set(pixels).size, 4);
  const greens = [0, 24, 48, 72].map((x) => calculator.pixel(x, 63)[1]);
  const step = (greens[0] - greens[3]) / 3;
  assert.ok(step > 40);
  for (const [shade, green] of greens.entries()) assert.ok(Math.abs(greens[0] - shade * step - green) <= 1);

  for (let frame = 2; frame <= 350; frame++) {
    calculator.step(1);
    assert.deepEqual(calculator.picture().pixels, pixels, `frame ${frame}`);
  }
  assert.deepEqual(calculator.mistakes, []);
});

test("underneath, two-tone pictures flicker at the timer's 108 Hz", () => {
  const calculator = program.boot("ti83", { lcd: "bits" });
  const { ticks } = calculator.step(1).probes;
  const pictures = new Set();
  for (let frame = 0; frame < 70; frame++) {
    calculator.step(1);
    assert.equal(new Set(calculator.picture().pixels).size, 2);
    pictures.add(calculator.hash());
  }
  assert.ok(pictures.size > 1);
  // Seventy frames are two seconds, and a little more, since a copy that is under way stretches its frame.
  const served = calculator.probes.ticks - ticks;
  assert.ok(served >= 2 * 108 && served < 2 * 116, `${served} ticks`);
});

test("goldens", () => expectGoldens("gray", "test/goldens/gray", "--frames", 30, "--snap", "1,30"));

test.run();
