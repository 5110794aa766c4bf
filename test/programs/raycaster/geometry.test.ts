import assert from "node:assert/strict";
import { test } from "uvu";
import { pngOf } from "../../support.ts";
import {
  BLUE,
  boxesOf,
  chartColour,
  GREEN,
  levelFile,
  open,
  randomGrid,
  rayOf,
  room,
  SCREENS,
  seeded,
  trace,
  wallScale,
} from "./support.ts";

const BLACK_WALLS = { "#": { wall: "black.png" }, D: { door: "black.png" }, P: { pushwall: "black.png" } };
const openFlat = (id, grid, start) => open(levelFile(grid, start, { legend: BLACK_WALLS }), id);

/** The rows of wall above and below the horizon, counted in the picture. */
function wallRows(game, id, column) {
  const half = SCREENS[id].height / 2;
  const count = (first) => {
    let rows = 0;
    for (let y = first; y < first + half; y++) if (game.isDark(column, y)) rows++;
    return rows;
  };
  return [count(0), count(half)];
}

/** A ray within a 20th of a pixel of a corner may pass on either side of it. */
function assertEdges(game, id, boxes) {
  const [x, y, angle] = game.draw().pose();
  const { width, height } = SCREENS[id];
  for (let column = 0; column < width; column++) {
    const exact = [0.45, 0.5, 0.55].map((offset) =>
      Math.min(wallScale(id) / trace(boxes, [x, y], rayOf(id, angle, column + offset)).depth, height / 2),
    );
    for (const rows of wallRows(game, id, column)) {
      const isNear = exact.some((half) => Math.abs(rows - half) < 1);
      if (!isNear) assert.fail(`${id} at ${x}, ${y}, ${angle}: column ${column} has ${rows} rows, not ${exact}`);
    }
  }
}

const sameColour = (actual, expected) => actual.every((value, channel) => Math.abs(value - expected[channel]) < 5);

for (const id of ["vga", "ti83"]) {
  const poses = id === "vga" ? 12 : 100;

  test(`${id}: wall edges lie within a pixel of exact geometry on random maps`, () => {
    const random = seeded(1);
    for (const [side, share] of [
      [8, 0.2],
      [16, 0.3],
      [24, 0.05],
    ]) {
      const { grid, reached } = randomGrid(side, share, random);
      const [game, boxes] = [openFlat(id, grid), boxesOf(grid)];
      for (let pose = 0; pose < poses; pose++) {
        const [x, y] = reached[Math.floor(random() * reached.length)];
        assertEdges(game.place(x + random(), y + random(), random() * 360), id, boxes);
      }
    }
  });

  test(`${id}: no ray slips between corners, on the axes and diagonals`, () => {
    const grid = [
      "#########",
      "#.......#",
      "#...#...#",
      "#..#....#",
      "#.#...#.#",
      "#....#..#",
      "#...#...#",
      "#.......#",
      "#########",
    ];
    const game = openFlat(id, grid);
    for (let angle = 0; angle < 360; angle += 45) {
      for (const at of [4.5, 4.25, 5 - 1 / 256]) assertEdges(game.place(at, at, angle), id, boxesOf(grid));
    }
  });

  test(`${id}: a wall that the eye all but touches is right at every angle`, () => {
    const game = openFlat(id, room(12, 5));
    for (const gap of [1 / 4096, 0.01, 0.25]) {
      for (const angle of [0, 1, 15, 180, 200, 270, 331, 359])
        assertEdges(game.place(2.3, 1 + gap, angle), id, boxesOf(room(12, 5)));
    }
    for (let angle = 0; angle < 360; angle += 15) game.place(1, 1, angle).draw();
  });

  test(`${id}: the longest sight lines are right`, () => {
    const [width, height] = id === "vga" ? [256, 256] : [256, 40];
    const game = openFlat(id, room(width, height));
    const boxes = [
      [0, 0, width, 1],
      [0, 0, 1, height],
      [width - 1, 0, width, height],
      [0, height - 1, width, height],
    ];
    for (const pose of [
      [1.5, 1.5, 45],
      [1.3, 1.3, 0],
      [width - 1.5, height - 1.5, 200],
      [128, 20, 180],
    ]) {
      assertEdges(game.place(...pose), id, boxes);
    }
  });

  test(`${id}: doors stand half a cell deep on both axes, and show what is beyond their gaps`, () => {
    const grid = ["#######", "#.D.D.#", "#.###.#", "#D###D#", "#.....#", "#######"];
    const game = openFlat(id, grid);
    game.place(3.5, 1.5, 0).run(1, "use").run(5).place(1.5, 1.5, 0).run(1, "use").place(1.5, 2.5, 90).run(1, "use");
    for (let ticks = 0; ticks < 24; ticks += 6) {
      const gap = (since) => (since + ticks) / 32;
      const doors = [
        [4.5, 1 + gap(8), 4.5, 2],
        [2.5, 1 + gap(2), 2.5, 2],
        [1 + gap(1), 3.5, 2, 3.5],
        [5, 3.5, 6, 3.5],
      ];
      for (const pose of [
        [1.3, 1.4, 0],
        [5.6, 1.3, 185],
        [1.5, 1.5, 80],
        [1.7, 4.6, 260],
        [5.3, 1.5, 85],
      ]) {
        assertEdges(game.place(...pose), id, [...boxesOf(grid), ...doors]);
      }
      game.run(6);
    }
  });

  test(`${id}: a sliding push-wall is right from every side, whichever way it goes`, () => {
    const grid = room(11, 11).with(5, "#....P....#");
    const game = openFlat(id, grid);
    for (const [angle, towardX, towardY] of [
      [0, 1, 0],
      [90, 0, 1],
      [180, -1, 0],
      [270, 0, -1],
    ]) {
      for (const ticks of [9, 47]) {
        game.world.restart();
        game
          .place(5.5 - towardX, 5.5 - towardY, angle)
          .run(1, "use")
          .run(ticks - 1);
        const [x, y] = [5 + (towardX * ticks) / 32, 5 + (towardY * ticks) / 32];
        for (const pose of [
          [2.2, 3.1, 40],
          [8.7, 2.4, 130],
          [8.9, 8.2, 220],
          [3.3, 9.1, 300],
          [5.4, 1.5, 90],
        ]) {
          assertEdges(game.place(...pose), id, [...boxesOf(grid), [x, y, x + 1, y + 1]]);
        }
      }
    }
  });
}

const CHART_WALLS = { "#": { wall: "chart.png" }, D: { door: "chart.png" }, P: { pushwall: "chart.png" } };

test("vga: no face of a wall, door or push-wall is mirrored", () => {
  const around = (cell) => ["#######", "#.....#", "#.....#", `#..${cell}..#`, "#.....#", "#.....#", "#######"];
  const cases = [
    [around("#"), 1.5],
    [around("P"), 1.5],
    [around("D"), 2, [0, 180]],
    [around("D").with(3, "#.#D#.#"), 2, [90, 270]],
  ];
  for (const [grid, depth, angles = [0, 90, 180, 270]] of cases) {
    const game = open(levelFile(grid, undefined, { legend: CHART_WALLS }));
    for (const angle of angles) {
      const [towardX, towardY] = rayOf("vga", angle, 160);
      game.place(3.5 - 2 * towardX, 3.5 - 2 * towardY, angle).draw();
      const half = wallScale("vga") / depth;
      for (let texel = 0; texel < 64; texel++) {
        const [u, v] = [texel & 7, texel >> 3];
        const colour = game.colour(
          Math.floor(160 + ((u - 3.5) / 4) * half * 1.2),
          Math.floor(100 + ((v - 3.5) / 4) * half),
        );
        assert.ok(sameColour(colour, chartColour(u, v, 0)), `${grid[3]} at ${angle}: texel ${u},${v} is ${colour}`);
      }
    }
  }
});

test("ti83: a texture's dark quarter is at the top left of every face, near and far", () => {
  const art = { "quarter.png": pngOf(32, 32, (x, y) => (x < 16 && y < 16 ? [0, 0, 0] : [255, 255, 255])) };
  const grid = room(21, 21).with(10, "#.........Q.........#");
  const game = open(levelFile(grid, undefined, { legend: { Q: { wall: "quarter.png" } }, art }), "ti83");
  for (const angle of [0, 90, 180, 270]) {
    for (const depth of [0.9, 1.5, 3.5, 6.5]) {
      const [towardX, towardY] = rayOf("ti83", angle, 48);
      game.place(10.5 - (depth + 0.5) * towardX, 10.5 - (depth + 0.5) * towardY, angle).draw();
      const off = Math.round(wallScale("ti83") / depth / 2);
      const quarters = [
        [-off, -off],
        [off, -off],
        [-off, off],
        [off, off],
      ].map(([x, y]) => game.isDark(48 + x, 32 + y));
      assert.deepEqual(quarters, [true, false, false, false], `at ${angle}, ${depth} away`);
    }
  }
});

test("vga: a door's texture slides with it", () => {
  const game = open(levelFile(["#####", "#.D.#", "#####"], undefined, { legend: { D: { door: "chart.png" } } }));
  assert.ok(sameColour(game.draw().colour(170, 110), chartColour(4, 4, 0)));
  assert.ok(sameColour(game.run(8, "use").draw().colour(170, 110), chartColour(2, 4, 0)));
});

test("vga: each floor and ceiling pixel shows the texel that exact geometry puts there", () => {
  const legend = { a: { floor: "chart.png", ceiling: "chart2.png" }, b: { floor: "chart2.png", ceiling: "chart.png" } };
  const grid = room(200, 12).map((row, y) => row.replace(/\./g, (_, x) => "ab"[(x + y) & 1]));
  const [game, boxes] = [open(levelFile(grid, undefined, { legend })), boxesOf(grid)];
  const random = seeded(2);
  let checked = 0;
  for (let pose = 0; pose < 8; pose++) {
    const [x, y, angle] = game
      .place(2 + random() * 196, 2 + random() * 8, random() * 360)
      .draw()
      .pose();
    for (let column = 0; column < 320; column += 3) {
      const ray = rayOf("vga", angle, column + 0.5);
      const wallRows = wallScale("vga") / trace(boxes, [x, y], ray).depth;
      for (let row = Math.ceil(wallRows); row < 100; row++) {
        const [u, v] = [x, y].map((from, axis) => (from + (ray[axis] * wallScale("vga")) / (row + 0.5)) * 8);
        if ([u, v].some((at) => Math.abs(at - Math.round(at)) < 0.02)) continue;
        const blue = ((u >> 3) + (v >> 3)) & 1 ? 255 : 0;
        assert.ok(
          sameColour(game.colour(column, 100 + row), chartColour(u & 7, v & 7, blue)),
          `floor ${column},${row}`,
        );
        assert.ok(
          sameColour(game.colour(column, 99 - row), chartColour(u & 7, v & 7, 255 - blue)),
          `ceiling ${column},${row}`,
        );
        checked++;
      }
    }
  }
  assert.ok(checked > 30_000);
});

test("ti83: floor marks lie where exact geometry puts them", () => {
  const art = { "half.png": pngOf(8, 8, (x) => (x < 4 ? [0, 0, 0] : [255, 255, 255])) };
  const game = open(levelFile(room(20, 20), undefined, { lcd: { "green.png": "half.png" }, art }), "ti83");
  for (const pose of [
    [10.2, 9.7, 0],
    [8.4, 11.1, 77],
    [10.9, 10.3, 222],
  ]) {
    const [x, , angle] = game
      .place(...pose)
      .draw()
      .pose();
    for (let row = 14; row < 32; row += 2) {
      for (let column = 0; column < 96; column += 2) {
        const halves = 2 * (x + (rayOf("ti83", angle, column + 0.5)[0] * wallScale("ti83")) / (row + 0.5));
        if (Math.abs(halves - Math.round(halves)) > 0.01)
          assert.equal(game.isDark(column, 32 + row), (halves & 1) === 0);
      }
    }
  }
});

test("vga: shading darkens with distance and by side, and without mapping the floor is plain", () => {
  const shaded = open(levelFile(room(12, 12)), "vga", { isShaded: true });
  const red = (x, y, angle) => shaded.place(x, y, angle).draw().colour(160, 100)[0];
  assert.ok(red(10, 6, 0) > red(7, 6, 0) && red(7, 6, 0) > red(2, 6, 0));
  assert.ok(red(7, 6, 0) > red(6, 7, 90));
  const plain = open(levelFile(room(12, 12)), "vga", { mapsFloor: false }).draw();
  assert.deepEqual([plain.colour(319, 199), plain.colour(319, 0)], [GREEN, BLUE]);
});

test.run();
