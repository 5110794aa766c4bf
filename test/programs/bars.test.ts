import assert from "node:assert/strict";
import { loadProgram } from "retrocast";
import { test } from "uvu";
import { CITY_PALETTE, CITY_ROWS, cityPixel, FIRST_CITY_COLOUR } from "../../programs/bars/city.ts";
import { paintSky, skyTables } from "../../programs/bars/sky.ts";
import { bareMachine, expectGoldens } from "../support.ts";

const program = await loadProgram("bars");

test("every row has its own sky, the city is scrolled to the pixel there and back, and the panel stays", () => {
  const pc = program.boot("vga");
  const sky = new Uint8Array(CITY_ROWS * 3);
  let [played, firstPanel] = [0, undefined];
  for (const [frame, scroll] of [
    [1, 1],
    [2, 3],
    [3, 5],
    [750, 1499],
    [751, 1499],
    [800, 1401],
  ]) {
    assert.equal(pc.step(frame - played).probes.scroll, scroll);
    played = frame;
    const { pixels } = pc.picture();
    paintSky(bareMachine("vga"), skyTables(), sky, 2 * frame - 1);
    const expected = new Uint8Array(CITY_ROWS * 320 * 3).map((_, at) => {
      const [x, y, channel] = [Math.floor(at / 3) % 320, Math.floor(at / 960), at % 3];
      const colour = cityPixel(x + scroll, y);
      return colour === 0 ? sky[y * 3 + channel] : CITY_PALETTE[(colour - FIRST_CITY_COLOUR) * 3 + channel];
    });
    assert.equal(
      expected.findIndex((value, at) => value !== pixels[at] >> 2),
      -1,
      `frame ${frame}`,
    );
    firstPanel ??= pixels.slice(expected.length);
    assert.deepEqual(pixels.slice(expected.length), firstPanel);
  }
  assert.deepEqual(pc.mistakes, []);
});

test("scrolling writes one column a refresh, and a frame fits its two refreshes", () => {
  const { cost, cycles } = program.boot("vga").step(5);
  assert.ok(cost.copies < 3 * CITY_ROWS * 10);
  assert.ok(cycles < 2 * 449 * 2097);
});

test("goldens", () => expectGoldens("bars", "test/goldens/bars", "--frames", 50, "--snap", "1,50"));

test.run();
