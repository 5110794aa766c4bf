// Long random walks through the world model itself, checked against the map that was typed.

import assert from "node:assert/strict";
import fc from "fast-check";
import { test } from "uvu";
import { Barrier, GROUND, HERO } from "../../../programs/tileworld/rom.ts";
import { drop, useNearby } from "../../../programs/tileworld/world/actions.ts";
import { OUTSIDE_WINDOW } from "../../../programs/tileworld/world/things.ts";
import { World } from "../../../programs/tileworld/world/world.ts";
import { hash } from "../../../scripts/art/random.ts";
import { bareMachine } from "../../support.ts";
import { GRASS, loadWhole, mapFile, objectLayer, packFor, start, thing, tileLayer, WARD } from "./maps.ts";

const [WIDTH, HEIGHT] = [100, 70];
const isWard = (x, y) => hash(x, y, 1) < 0.3;
const level = mapFile({
  width: WIDTH,
  height: HEIGHT,
  layers: [
    tileLayer(WIDTH, HEIGHT, () => GRASS),
    tileLayer(WIDTH, HEIGHT, (x, y) => (isWard(x, y) ? WARD : 0)),
    objectLayer([
      ...Array.from({ length: 900 }, (_, index) => {
        const [x, y] = [Math.floor(hash(index, 2) * WIDTH), Math.floor(hash(index, 3) * HEIGHT)];
        if (index % 30 === 0) return thing("character", "Walker", x, y, { wander: 200 });
        return thing("item", "Thing", x, y, index % 15 === 1 ? { pushable: true } : { container: true });
      }),
      start(50, 35),
    ]),
  ],
});

/** Every thing is reached exactly once, from the list that its holder names; and it is local just when it is near. */
function expectWhole({ things, window }) {
  const seen = new Set();
  const walk = (first, holder) => {
    for (let each = first; each; each = things.next[each]) {
      assert.ok(!seen.has(each), `thing ${each} is doubled`);
      seen.add(each);
      assert.equal(things.holder[each], holder);
      if (holder === GROUND || holder === OUTSIDE_WINDOW)
        assert.equal(window.holds(things.x[each], things.y[each]), holder === GROUND);
      walk(things.first[each], each);
    }
  };
  walk(things.first[GROUND], GROUND);
  for (const first of things.buckets) walk(first, OUTSIDE_WINDOW);
  assert.equal(seen.size, 901);
}

/** The window holds the map's tiles, and the pool has lent out those and no more. */
function expectPaged({ things, window }) {
  assert.equal(Math.floor(((things.x[HERO] - window.left) * 3) / window.width), 1);
  assert.equal(Math.floor(((things.y[HERO] - window.top) * 3) / window.height), 1);
  let tiles = 0;
  for (let y = Math.max(window.top, 0); y < Math.min(window.top + window.height, HEIGHT); y++) {
    for (let x = Math.max(window.left, 0); x < Math.min(window.left + window.width, WIDTH); x++) {
      if (window.barrierAt(x, y) !== (isWard(x, y) ? Barrier.missiles : 0)) assert.fail(`cell ${x},${y} is wrong`);
      tiles += 1 + isWard(x, y);
    }
  }
  assert.equal(window.nodesInUse, tiles);
}

const leg = fc.record({ heading: fc.nat(3), steps: fc.integer({ min: 1, max: 40 }), a: fc.nat(99), b: fc.nat(99) });

for (const machine of ["vga", "ti83"]) {
  test(`${machine}: on long walks no item is lost, doubled or moved, and no node leaks`, () => {
    const rom = packFor(machine, level);
    let [returns, takes] = [0, 0];
    const walks = fc.property(fc.array(leg, { minLength: 80, maxLength: 120 }), (legs) => {
      // The calculator's ROM runs on the PC's RAM, which has room for this many things.
      const world = new World(bareMachine("vga"), rom);
      const { things } = world;
      const dropped = new Map();
      for (const { heading, steps, a, b } of legs) {
        for (let tick = 0; tick < steps * 8; tick++) world.tick(heading);
        useNearby(world);
        const carried = [];
        for (let item = things.first[HERO]; item; item = things.after(item, HERO)) carried.push(item);
        takes += carried.length;
        for (const item of carried) dropped.delete(item);
        const item = carried[a % carried.length];
        if (item && b % 3 === 0) {
          drop(world, item);
          dropped.set(item, { cell: [things.x[item], things.y[item]], hasLeft: false });
        } else if (item) {
          things.moveInto(item, carried[b % carried.length]);
        }
        for (const [left, record] of dropped) {
          const isNear = world.window.holds(...record.cell);
          if (isNear)
            assert.equal(
              things.findAt(...record.cell, (found) => found === left),
              left,
            );
          returns += isNear && record.hasLeft;
          record.hasLeft = !isNear;
        }
        expectWhole(world);
        expectPaged(world);
      }
    });
    fc.assert(walks, { seed: 6, numRuns: 12 });
    assert.ok(returns > 20 && takes > 100, `only ${returns} returns to a dropped item`);
  });
}

test("the VGA's RAM does not grow with the map", async () => {
  const ramFor = async (side) => {
    const layers = [tileLayer(side, side, () => GRASS), tileLayer(side, side, (x, y) => (isWard(x, y) ? WARD : 0))];
    return (await loadWhole(mapFile({ width: side, height: side, layers }))).boot("vga").step().ram;
  };
  assert.equal(await ramFor(400), await ramFor(40));
});

test.run();
