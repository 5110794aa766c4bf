import assert from "node:assert/strict";
import { Files, lcd, readImage, resize } from "retrocast/pack";
import { test } from "uvu";
import { differing, grainy, painted, pairsOf, shareOf } from "./lcd-support.ts";

const traceAll = (...textures) => lcd.traceWalls(textures.map((texture) => ({ texture })));
const isJoint = (x, y) => y % 16 >= 14 || ((x + (y & 16)) % 32) >> 1 === 3;
const bricks = (face, joint) => (x, y) => grainy(isJoint(x, y) ? joint : face)(x >> 1, y >> 1);
const RED_BRICKS = bricks([160, 70, 50], [70, 35, 30]);

/** Of the texels that are ink or in the shape, the share that are both. Only the middle of the wall counts. */
function overlap(ink, isInside, margin) {
  const scale = 64 / ink.width;
  const count = (test) =>
    shareOf(ink, (isInk, x, y) => {
      const [u, v] = [(x + 0.5) * scale, (y + 0.5) * scale];
      return Math.hypot(u - 32, v - 32) < 32 - margin && test(isInk, isInside(Math.floor(u), Math.floor(v)));
    });
  return count((a, b) => a && b) / count((a, b) => a || b);
}

test("a star on a wall or a door is a star, near and further off", () => {
  const star = readImage(new Files(), "test/fixtures/lcd/emblem/w.png");
  const isRed = (x, y) => star.rgba[(y * 64 + x) * 4 + 1] < 100;
  const [[near, middle]] = traceAll(star);
  assert.ok(overlap(near, isRed, 7) > 0.8);
  assert.ok(overlap(middle, isRed, 9) > 0.65);
  const [[door]] = lcd.traceWalls([{ texture: star, isDoor: true }]);
  assert.ok(overlap(door, isRed, 9) > 0.8);
});

test("an emblem keeps its shape, whether it is darker, lighter, faded or only of another hue", () => {
  const shapes = {
    cross: (x, y) => Math.min(Math.abs(x - 31.5), Math.abs(y - 31.5)) < 6 && Math.hypot(x - 31.5, y - 31.5) < 24,
    ring: (x, y) => Math.abs(Math.hypot(x - 31.5, y - 31.5) - 18) < 2.5,
  };
  const schemes = [
    [grainy([190, 180, 160]), [40, 40, 40]],
    [grainy([40, 50, 110]), [250, 220, 60]],
    [grainy([60, 140, 60]), [200, 70, 70]],
    [grainy([128, 128, 128], 6), [104, 104, 104]],
    [grainy([60, 70, 140], 5), [80, 95, 170]],
  ];
  for (const [name, isInside] of Object.entries(shapes)) {
    for (const [wall, colour] of schemes) {
      const [[near]] = traceAll(painted(64, (x, y) => (isInside(x, y) ? colour : wall(x, y))));
      assert.ok(overlap(near, isInside, 8) > 0.7, `a ${name} in ${colour}: ${overlap(near, isInside, 8)}`);
    }
  }
});

test("a stain or a slope of light is no emblem", () => {
  const shades = [(x, y) => 150 - Math.max(24 - Math.hypot(x - 32, y - 32), 0), (_, y) => 100 + y / 2];
  for (const shade of shades) {
    const [[near]] = traceAll(painted(64, (x, y) => Array(3).fill(shade(x, y))));
    assert.ok(near.mean < 0.08, `${near.mean}`);
  }
});

test("the joints that touch an emblem are no part of it", () => {
  const fromMiddle = (x, y) => Math.abs(x - 31.5) + Math.abs(y - 31.5);
  const wall = bricks([150, 70, 50], [190, 185, 170]);
  const [[near]] = traceAll(painted(64, (x, y) => (fromMiddle(x, y) < 22 ? [60, 130, 60] : wall(x, y))));
  const isJustOutside = (x, y) => fromMiddle(2 * x + 0.5, 2 * y + 0.5) === 24;
  assert.ok(shareOf(near, (isInk, x, y) => isInk && isJustOutside(x, y)) < 2 / 1024);
});

test("a mark of another hue shows on an emblem that is as dark", () => {
  const paint = (x, y) => (Math.abs(x - 31.5) < 4 && Math.abs(y - 31.5) < 12 ? [170, 20, 20] : [30, 40, 160]);
  const [[near]] = traceAll(
    painted(64, (x, y) => (Math.hypot(x - 31.5, y - 31.5) < 20 ? paint(x, y) : [150, 150, 150])),
  );
  assert.deepEqual([near.at(10, 16), near.at(16, 16), near.at(21, 16)], [1, 0, 1]);
});

test("a light sign on bricks is paper, with its dark mark in ink", () => {
  const isWithin = (x, y, across, down) => Math.abs(x - 31.5) < across && Math.abs(y - 31.5) < down;
  const sign = (x, y) => (isWithin(x, y, 12, 4) ? [20, 20, 20] : [240, 240, 240]);
  const [[near]] = traceAll(painted(64, (x, y) => (isWithin(x, y, 22, 14) ? sign : RED_BRICKS)(x, y)));
  const column = Array.from({ length: 14 }, (_, row) => ".#"[near.at(16, 9 + row)]);
  assert.equal(column.join(""), "#....####....#");
});

test("bricks keep their joints, dark or pale", () => {
  for (const paint of [RED_BRICKS, bricks([130, 60, 50], [170, 150, 140]), bricks([20, 20, 170], [0, 0, 90])]) {
    const [[near, middle]] = traceAll(painted(64, paint));
    assert.ok(shareOf(near, (isInk, x, y) => Boolean(isInk) !== isJoint(2 * x, 2 * y)) < 0.02);
    assert.ok(shareOf(middle, (isInk, _, y) => y % 4 === 3 && !isInk) < 0.02);
  }
});

test("rough stones keep the gaps between them", () => {
  const centres = Array.from({ length: 9 }, (_, at) => [(at * 23 + 5) % 64, (at * at * 11 + at * 7) % 64]);
  const around = (a, b) => Math.min(Math.abs(a - b), 64 - Math.abs(a - b));
  const fromGap = (x, y) => {
    const [first, second] = centres.map(([u, v]) => Math.hypot(around(x, u), around(y, v))).sort((a, b) => a - b);
    return (second - first) / 2;
  };
  const [[near]] = traceAll(painted(64, (x, y) => grainy(Array(3).fill(90 + 12 * Math.min(fromGap(x, y), 4)))(x, y)));
  assert.ok(near.mean > 0.1);
  assert.ok(shareOf(near, (isInk, x, y) => isInk && fromGap(2 * x + 1, 2 * y + 1) > 3) < near.mean / 10);
});

test("walls that differ only in colour can be told apart at every size", () => {
  const colours = ["5aa0a0", "c8aa46", "828282", "b42828", "2828b4"].map((hex) => [...Buffer.from(hex, "hex")]);
  for (const [a, b] of pairsOf(traceAll(...colours.map((colour) => painted(64, grainy(colour)))))) {
    for (const size of [0, 1, 2])
      assert.ok(
        differing(a[size], b[size]) > [0.08, 0.08, 0.06][size],
        `${differing(a[size], b[size])} at size ${size}`,
      );
  }
  const [red, grey] = traceAll(painted(64, RED_BRICKS), painted(64, bricks([150, 150, 150], [70, 70, 70])));
  assert.ok(differing(red[0], grey[0]) > 0.04);
});

test("a plain or grainy wall has no lines of its own, but only the few specks that tell it from an opening", () => {
  const [[plain], [sand]] = [() => [255, 0, 0], grainy([157, 157, 157], 7)].map(
    (paint) => traceAll(painted(64, paint))[0],
  );
  assert.deepEqual(sand.values, plain.values);
  assert.equal(plain.mean, 2 / 64);
  assert.ok(plain.parts().every((speck) => speck.length === 1));
});

test("a texture is traced afresh when its pixels change, and a result is the caller's to change", () => {
  const texture = painted(64, RED_BRICKS);
  const trace = () => [traceAll(texture)[0][0], lcd.traceFloors([{ texture, isCommonest: true }])[0]];
  const first = trace().map(({ values }) => values.slice());
  for (const { values } of trace()) values.fill(1);
  assert.deepEqual(
    trace().map(({ values }) => values),
    first,
  );
  texture.rgba.fill(200);
  for (const [index, { values }] of trace().entries()) assert.notDeepEqual(values, first[index]);
});

test("a door is much darker than a wall with the same picture", () => {
  const texture = painted(64, RED_BRICKS);
  const [wall, door] = lcd.traceWalls([{ texture }, { texture, isDoor: true }]);
  for (const size of [0, 1, 2]) assert.ok(door[size].mean > wall[size].mean + 0.25);
});

test("art drawn for the LCD is kept, even where two walls are the same", () => {
  const isDark = (x, y) => (x * y) % 7 === 0;
  const drawn = painted(32, (x, y) => Array(3).fill(isDark(x, y) ? 0 : 255));
  const walls = lcd.traceWalls([{ texture: resize(drawn, 64, 64) }, { texture: painted(64, RED_BRICKS), lcd: drawn }]);
  for (const [near] of walls)
    assert.equal(
      shareOf(near, (isInk, x, y) => Boolean(isInk) !== isDark(x, y)),
      0,
    );
});

test("the commonest floor is plain, and one of another colour is marked", () => {
  const [grey, nearlyGrey, red] = [
    [120, 120, 120],
    [126, 124, 120],
    [180, 30, 30],
  ].map((colour) => painted(64, () => colour));
  const floors = lcd.traceFloors([{ texture: red }, { texture: grey, isCommonest: true }, { texture: nearlyGrey }]);
  assert.deepEqual(
    floors.map(({ mean }) => mean > 0),
    [true, false, false],
  );
});

test.run();
