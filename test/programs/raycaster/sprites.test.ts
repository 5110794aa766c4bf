import assert from "node:assert/strict";
import { test } from "uvu";
import { pngOf } from "../../support.ts";
import { CYAN, GREEN, levelFile, open, RED, room, WHITE, wallScale, YELLOW } from "./support.ts";

const art = { "ring.png": pngOf(4, 4, (x, y) => (x % 3 === 0 || y % 3 === 0 ? WHITE : [0, 0, 0, 0])) };
const withObjects = (objects, grid = room(12, 9), id = "vga") =>
  open(levelFile(grid, [1.5, 4.5, 0], { objects, art }), id);

test("a sprite stands on the floor, at the size and place that geometry gives", () => {
  const game = withObjects([{ x: 5.5, y: 5.5, sprite: "cyan.png", size: 0.5 }]).draw();
  const half = wallScale("vga") / 4;
  const [left, right, top, bottom] = [160 + 0.75 * half * 2.4, 160 + 1.25 * half * 2.4, 100, 100 + half].map(
    Math.round,
  );
  for (let y = 90; y < 140; y++) {
    for (let x = 200; x < 260; x++) {
      assert.equal(
        String(game.colour(x, y)) === String(CYAN),
        x >= left && x < right && y >= top && y < bottom,
        `${x},${y}`,
      );
    }
  }
});

test("nearer sprites cover further ones, which show through their clear pixels, in any order", () => {
  const objects = [
    { x: 4.5, y: 4.5, sprite: "ring.png" },
    { x: 5.5, y: 4.5, sprite: "cyan.png" },
    { x: 8.5, y: 4.5, sprite: "yellow.png" },
  ];
  for (const order of [objects, objects.toReversed()]) {
    const game = withObjects(order).draw();
    assert.deepEqual([game.colour(160, 100), game.colour(188, 100), game.colour(160, 145)], [CYAN, WHITE, GREEN]);
  }
});

test("a half-open door clips the sprite behind it", () => {
  const grid = room(12, 9).with(3, "#.#........#").with(4, "#.D........#").with(5, "#.#........#");
  const game = withObjects([{ x: 4.5, y: 4.5, sprite: "cyan.png" }], grid);
  const across = () => [100, 150, 170].map((x) => game.colour(x, 100));
  game.draw();
  assert.deepEqual(across(), [YELLOW, YELLOW, YELLOW]);
  game.run(16, "use").draw();
  assert.deepEqual(across(), [RED, CYAN, YELLOW]);
});

test("on the LCD a wall's corner clips a sprite", () => {
  const game = withObjects([{ x: 5.5, y: 5, sprite: "black.png" }], room(12, 9).with(5, "#..#.......#"), "ti83").draw();
  assert.deepEqual(
    [50, 58, 66].map((x) => game.isDark(x, 32)),
    [true, true, false],
  );
});

test("on the LCD a dark sprite is solid but for its highlights, and a pale one is outlined", () => {
  const isSpot = (x, y) => x >> 1 === 1 && y >> 1 === 1;
  for (const [body, spot, isBodyDark] of [
    [[60, 40, 20], YELLOW, true],
    [WHITE, RED, false],
  ]) {
    const art = { "thing.png": pngOf(8, 8, (x, y) => (isSpot(x, y) ? spot : body)) };
    const objects = [{ x: 4.1, y: 4.5, sprite: "thing.png" }];
    const game = open(levelFile(room(12, 9), [1.5, 4.5, 0], { objects, art }), "ti83").draw();
    const [edge, onBody, onSpot] = [
      [32, 32],
      [56, 40],
      [44, 28],
    ].map(([x, y]) => game.isDark(x, y));
    assert.deepEqual([edge, onBody, onSpot], [true, isBodyDark, !isBodyDark]);
  }
});

test("objects that no ray reaches cost no arithmetic", () => {
  const hidden = Array.from({ length: 50 }, (_, index) => ({ x: 4.5 + index / 10, y: 6.5, sprite: "cyan.png" }));
  const [without, withThem] = [[], hidden].map((objects) => {
    const game = withObjects(objects, room(12, 9).with(5, "#.##########"), "ti83");
    game.m.board.clock.takeCost();
    return game.draw().m.board.clock.takeCost().alu;
  });
  assert.equal(withThem, without);
});

test.run();
