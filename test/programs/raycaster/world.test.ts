import assert from "node:assert/strict";
import fc from "fast-check";
import { test } from "uvu";
import { fixed, ONE, Shape } from "../../../programs/raycaster/index.ts";
import { DOOR_SLOTS, PUSHWALL_SLOTS } from "../../../programs/raycaster/rom.ts";
import { assertNear } from "../../support.ts";
import { levelFile, open, randomGrid, room, seeded } from "./support.ts";

const CORRIDOR = ["######", "#.D..#", "######"];
const shapeAt = ({ world: { grid } }, x, y) => grid.kinds.shape[grid.kindAt(x, y)];

test("a door blocks until used, opens within 35 ticks, stays open for 105 and then shuts", () => {
  const game = open(levelFile(CORRIDOR));
  assert.equal(game.run(40, "up").pose()[0], 1.75);
  game.place(1.01, 1.5, 0).run(1, "use").run(34);
  for (let tick = 0; tick < 105; tick++) assert.equal(shapeAt(game.run(1), 2, 1), Shape.open);
  assert.equal(shapeAt(game.run(70), 2, 1), Shape.doorX);
  assert.equal(game.world.doors.active, 0);
});

test("a door never closes on the player, even on the edge of one", () => {
  const game = open(levelFile(CORRIDOR)).run(40, "use");
  for (const x of [2.5, 3.2]) assert.equal(shapeAt(game.place(x, 1.5, 0).run(400), 2, 1), Shape.open);
  assert.equal(game.place(3.3, 1.5, 0).run(33).world.doors.active, 0);
});

test("use reaches no further than the next cell, and turns a closing door back", () => {
  const game = open(levelFile(CORRIDOR, [4.1, 1.5, 180])).run(5, "use");
  assert.equal(game.world.doors.active, 0);
  game.place(3.9, 1.5, 180).run(1, "use").run(185);
  assert.equal(shapeAt(game, 2, 1), Shape.doorX);
  assert.equal(shapeAt(game.run(1, "use").run(15), 2, 1), Shape.open);
});

const doorRows = (count) => [
  "#".repeat(2 * count + 1),
  `#${".".repeat(2 * count - 1)}#`,
  `${"#D".repeat(count)}#`,
  `#${".".repeat(2 * count - 1)}#`,
  "#".repeat(2 * count + 1),
];

test("with every slot busy the next door still opens, and all shut in the end", () => {
  const game = open(levelFile(doorRows(40)));
  const before = game.world.grid.cells.slice();
  for (let door = 0; door < 40; door++) game.place(2 * door + 1.5, 1.5, 90).run(1, "use");
  assert.equal(game.world.doors.active, DOOR_SLOTS);
  assert.ok(game.run(60, "up").pose()[1] > 3.25);
  assert.deepEqual(game.run(250).world.grid.cells, before);
});

/** A corridor at y = 1 with a row of `cell` along its south side, and room behind that. */
const sideRow = (cell, length) => room(length + 2, 7).with(2, `#${cell.repeat(length)}#`);

test("a player who skates along a row of doors or push-walls sets every one going, and none jumps", () => {
  for (const cell of ["D", "P"]) {
    const game = open(levelFile(sideRow(cell, 100), [1.5, 1.5, 90], { legend: { ".": { surface: "ice" } } }));
    const { grid, doors } = game.world;
    let mostBusy = 0;
    for (let tick = 0; tick < 900; tick++) {
      const [x] = game.pose();
      game.run(1, "strafe", "left", "use");
      if (x < 100) assert.ok(grid.kindAt(Math.floor(x), 2) < DOOR_SLOTS + 2 * PUSHWALL_SLOTS, `${cell} at ${x}`);
      mostBusy = Math.max(mostBusy, doors.active);
    }
    assert.ok(mostBusy < DOOR_SLOTS);
  }
});

test("a slot is not taken from a door that something stands in", () => {
  const objects = [{ x: 1.5, y: 2.5, sprite: "white.png", solid: true }];
  const game = open(levelFile(doorRows(40), undefined, { objects }));
  game.place(1.5, 1.5, 90).run(1, "use").run(200);
  for (let door = 1; door < 40; door++) game.place(2 * door + 1.5, 1.5, 90).run(1, "use");
  assert.equal(shapeAt(game, 1, 2), Shape.open);
});

test("doors in a row are framed by each other, even with a wall behind them", () => {
  const game = open(levelFile(["#######", "#.....#", "#DDDDD#", "#######"]));
  assert.deepEqual(
    [1, 2, 3, 4, 5].map((x) => shapeAt(game, x, 2)),
    Array(5).fill(Shape.doorY),
  );
});

test("a tick costs the same with 3 doors or 300", () => {
  const [few, many] = [3, 300].map((count) => {
    const grid = room(102, 9).map((row, y) =>
      y % 2 === 0 ? row.replace(/\./g, (_, x) => (x <= count / 3 ? "D" : "#")) : row,
    );
    const game = open(levelFile(grid, [1.5, 1.5, 90]), "ti83");
    const start = game.m.cycles;
    return game.run(50, "use", "up").m.cycles - start;
  });
  assert.equal(few, many);
});

test("a locked door needs its own key", () => {
  const legend = {
    L: { door: "red.png", lock: "Gold" },
    g: { sprite: "yellow.png", key: "gold" },
    s: { sprite: "white.png", key: "silver" },
  };
  const game = open(levelFile(["########", "#g.s.L.#", "########"], [2.5, 1.5, 0], { legend }));
  assert.equal(game.run(80, "up", "use").pose()[0], 4.75);
  assert.equal(game.world.missingKey, 1);
  assert.equal(game.run(50, "down").run(120, "up", "use").pose()[0], 6.75);
});

test("a push-wall slides two cells, or as far as it can, and only once", () => {
  for (const [row, rest] of [
    ["#.P....#", 4],
    ["#.P.#..#", 3],
    ["#.P.D..#", 3],
    ["#.P#...#", 2],
  ]) {
    const game = open(levelFile(["########", row, "########"])).run(200, "up", "use");
    assert.equal(game.pose()[0], rest - 0.25, row);
    assert.equal(game.world.secrets, Number(rest > 2));
  }
});

test("with every slot busy the next push-wall still moves, and all come to rest in their places", () => {
  const count = PUSHWALL_SLOTS + 4;
  const game = open(levelFile(sideRow("P", count)));
  for (let x = 1; x <= count; x++) game.place(x + 0.5, 1.5, 90).run(1, "use");
  assert.equal(game.run(64).world.secrets, count);
  for (let x = 1; x <= count; x++) {
    assert.deepEqual(
      [2, 3, 4].map((y) => shapeAt(game, x, y)),
      [Shape.open, Shape.open, Shape.wall],
    );
  }
});

test("a push-wall buries no pick-up", () => {
  const legend = { $: { sprite: "yellow.png", treasure: true } };
  for (const [row, treasure] of [
    ["#.P$$..#", 2],
    ["#.P.$..#", 1],
    ["#.P$#..#", 1],
  ]) {
    const game = open(levelFile(["########", row, "########"], undefined, { legend }));
    assert.equal(game.run(200, "up", "use").world.treasure, treasure, row);
  }
});

test("a tap turns under a degree, and a held key over 100 degrees a second", () => {
  const game = open(levelFile(room(5, 5)));
  for (const ticks of [1, 2, 3]) {
    const [, , angle] = game.place(2, 2, 0).run(ticks, "right").run(20).pose();
    assert.ok(angle > 0 && angle < 1, `${angle}`);
  }
  const before = game.place(2, 2, 350).run(15, "left").pose()[2];
  assert.ok(before - game.run(35, "left").pose()[2] > 100);
});

test("the player gathers speed, coasts, and goes the way they face on any surface", () => {
  for (const [surface, topSpeed] of [
    [undefined, 0.1],
    ["ice", 0.125],
    ["sticky", 0.034],
  ]) {
    const game = open(levelFile(room(100, 100), undefined, { legend: { ".": { surface } } }));
    for (const angle of [0, 1, 20, 45, 133, 271]) {
      const [x, y] = game.place(50, 50, angle).run(250, "up").pose();
      assertNear((Math.atan2(y - 50, x - 50) * 180) / Math.PI + (angle > 180 ? 360 : 0), angle, 0.5);
      assertNear(Math.hypot(...game.world.player.velocity) / ONE, topSpeed, 0.004);
      assert.notDeepEqual(game.run(1).pose().slice(0, 2), [x, y]);
      assert.deepEqual([...game.run(350).world.player.velocity], [0, 0]);
    }
    assert.ok(game.place(50, 50, 0).run(1, "up").pose()[0] - 50 <= topSpeed / 2 + 0.001);
  }
});

test("strafing goes sideways without turning, and no faster on the diagonal", () => {
  const game = open(levelFile(room(20, 20), [5, 5, 0]));
  const [x, y, angle] = game.run(30, "strafe", "right").pose();
  assert.ok(x === 5 && y > 7 && angle === 0);
  assertNear(Math.hypot(...game.run(30, "strafe", "right", "up").world.player.velocity) / ONE, 0.1, 0.001);
});

test("the player slides along a wall, even from a start too near it", () => {
  const [x, y] = open(levelFile(room(20, 5), [2, 2, 330]))
    .run(60, "up")
    .pose();
  assert.ok(x > 6 && y === 1.25);
  const [fromX, fromY] = open(levelFile(room(20, 5), [2, 1.05, 350]))
    .run(60, "up")
    .pose();
  assert.ok(fromX > 6 && fromY === fixed(1.05) / ONE);
});

test("on ice the player glides one way while looking another", () => {
  const game = open(levelFile(room(30, 5), [2, 2.5, 0], { legend: { ".": { surface: "ice" } } })).run(60, "up");
  const [before] = game.pose();
  const [x, y, angle] = game.run(30, "right").pose();
  assert.ok(x > before + 1.5 && y === 2.5 && angle > 60);
});

test("a force field throws the player back, and a bouncing wall returns them", () => {
  const legend = { F: { surface: "force" }, B: { wall: "red.png", surface: "bounce" } };
  for (const [cell, rest] of [
    ["F", 3.1],
    ["B", 4.2],
    ["#", 4.75],
  ]) {
    const game = open(levelFile(["########", `#....${cell}.#`, "########"], undefined, { legend }));
    while (game.pose()[0] < 4.75) game.run(1, "up");
    assertNear(game.run(40).pose()[0], rest, 0.1);
  }
});

test("an attractor draws in a player who stands still, but not through a wall, and can be walked away from", () => {
  const grid = ["#########", "#.......#", "#.#####.#", "#...A...#", "#########"];
  const game = open(levelFile(grid, [2.5, 3.5, 180], { legend: { A: { surface: "attractor" } } }));
  assertNear(game.run(200).pose()[0], 4.5, 0.01);
  assert.equal(game.run(100, "up").pose()[0], 1.25);
  assert.deepEqual(game.place(4.5, 1.5, 0).run(50).pose(), [4.5, 1.5, 0]);
});

test("no speed tunnels through a wall, a door or a corner", () => {
  const { grid, reached } = randomGrid(16, 0.3, seeded(3));
  const game = open(levelFile(grid));
  const speed = fc.integer({ min: -400 * ONE, max: 400 * ONE });
  const inside = fc.double({ min: 0.25, max: 0.75, noNaN: true });
  const isClear = (x, y) =>
    [-0.25, 0.2499].every((dx) => [-0.25, 0.2499].every((dy) => grid[Math.floor(y + dy)][Math.floor(x + dx)] === "."));
  const flights = fc.property(
    fc.constantFrom(...reached),
    inside,
    inside,
    speed,
    speed,
    ([x, y], dx, dy, ...velocity) => {
      const [fromX, fromY] = game.place(x + dx, y + dy, 0).pose();
      game.world.player.velocity.set(velocity);
      const [toX, toY] = game.run(1).pose();
      for (let step = 0; step <= 64; step++) {
        assert.ok(
          isClear(fromX + ((toX - fromX) * step) / 64, fromY) && isClear(toX, fromY + ((toY - fromY) * step) / 64),
        );
      }
    },
  );
  fc.assert(flights, { seed: 1, numRuns: 2000 });

  const corridor = open(levelFile(CORRIDOR));
  fc.assert(
    fc.property(speed, (velocity) => {
      corridor.place(1.5, 1.5, 0).world.player.velocity[0] = velocity;
      return corridor.run(1).pose()[0] <= 1.75;
    }),
    { seed: 1 },
  );
});

test("solid objects block, pick-ups count, movers turn back, and a restart puts all back", () => {
  const legend = {
    $: { sprite: "yellow.png", treasure: 5 },
    o: { sprite: "white.png", solid: true },
    m: { sprite: "cyan.png", speed: 3.5 },
  };
  const game = open(
    levelFile(["########", "#.$$.o.#", "#m.....#", "#D#P####", "#......#", "########"], undefined, { legend }),
  );
  const state = () =>
    structuredClone([game.pose(), game.world.objects.position, game.world.grid.cells, game.world.treasure]);
  const start = state();
  assert.equal(game.run(50, "up").pose()[0], 5);
  assert.equal(game.world.treasure, 10);
  assertNear(game.world.objects.position[0][3] / ONE, 6.5, 0.01);
  assertNear(game.run(23).world.objects.position[0][3] / ONE, 4.7, 0.01);
  game.place(1.5, 2.5, 90).run(1, "use").place(3.5, 2.5, 90).run(9, "use").world.restart();
  assert.deepEqual(state(), start);
  assert.equal(game.run(50, "up").world.treasure, 10);
});

test("an exit ends the level when entered, or on a wall when used", () => {
  const legend = { e: { exit: true }, E: { wall: "red.png", exit: true } };
  const entered = open(levelFile(["######", "#.e..#", "######"], undefined, { legend })).run(99, "up");
  assert.ok(entered.world.finished && entered.pose()[0] < 2.2);
  const used = open(levelFile(["####", "#..E", "####"], undefined, { legend })).run(99, "up");
  assert.deepEqual([used.world.finished, used.run(1, "use").world.finished], [false, true]);
});

test.run();
