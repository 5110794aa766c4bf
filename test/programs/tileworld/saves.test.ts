import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import fc from "fast-check";
import { test } from "uvu";
import { pngOf, retrocast, scratch } from "../../support.ts";
import {
  BOX,
  GRASS,
  load,
  loadWhole,
  mapFile,
  objectLayer,
  PLAIN_TILES,
  planFile,
  play,
  press,
  start,
  thing,
  tileLayer,
} from "./maps.ts";

const SAVE = "1 back\n3 down\n5 use";
const [program, wholeProgram] = [await load(), await loadWhole()];
const { demo } = wholeProgram;

/** In the glade, with the boulder moved, the chest open and the bag taken. */
function savedGame(machine) {
  const pc = program.boot(machine);
  pc.play(demo, 680);
  pc.play(SAVE);
  return pc;
}
const games = { vga: savedGame("vga"), ti83: savedGame("ti83") };
const saved = games.vga.disk;

test("a saved game goes on exactly as the game that was saved, on either machine", () => {
  const onward = "1-8 left\n9-56 down\n57-64 right\n65-112 down\n113-320 left\n330 menu";
  for (const machine of ["vga", "ti83"]) {
    const [original, resumed] = [games[machine], program.boot(machine, { disk: saved })];
    assert.deepEqual(original.disk, saved);
    assert.deepEqual(resumed.play(onward).probes, original.play(onward).probes);
    assert.equal(resumed.hash(), original.hash());
    assert.equal(resumed.probes.carried, 3);
  }
});

// The fixture stands for users' saves. If this fails, mend the engine; do not write the file again.
test("a save of version 1 opens on both machines, and its errand can be finished", () => {
  const disk = readFileSync("test/fixtures/tileworld/millbrook-v1.sav");
  const rest = [...demo.matchAll(/^(\d+)(?:-(\d+))? +(.+)$/gm)]
    .filter(([, first]) => first > 677)
    .map(([, first, last = first, keys]) => `${first - 677}-${last - 677} ${keys}`);
  for (const machine of ["vga", "ti83"]) {
    const pc = wholeProgram.boot(machine, { disk });
    const { x, y, carried } = pc.step().probes;
    assert.deepEqual([x, y, carried], [36, 4, 3]);
    assert.equal(program.boot(machine, { disk }).play(rest.join("\n")).probes.errands, 1);
  }
});

test("a save outlives new art, lines and layer offsets, though they change the chunks", async () => {
  const edition = ({ treeHeight, offsetx, says, firstgid }) => {
    const tree = { firstgid, name: "tree", image: "tree.png", tilewidth: 16, tileheight: treeHeight };
    const things = [thing("item", "Coin", 1, 0, { says }), thing("item", "Ring", 70, 0), start(0, 0)];
    const layers = [
      tileLayer(90, 40, () => GRASS),
      tileLayer(90, 40, (_, y) => (y === 20 ? firstgid : 0), { offsetx }),
      objectLayer(things),
    ];
    const files = { "tree.png": pngOf(16, treeHeight, () => [treeHeight, 0, 0]) };
    return load(mapFile({ width: 90, height: 40, tilesets: [PLAIN_TILES, tree], layers }, files));
  };
  const first = (await edition({ treeHeight: 16, offsetx: 0, says: "Gold.", firstgid: 10 })).boot("ti83");
  press(first, "right use");
  first.play("1-160 right");
  first.play(SAVE);
  const second = await edition({ treeHeight: 90, offsetx: -40, says: "Tin.", firstgid: 50 });
  const pc = second.boot("vga", { disk: first.disk });
  assert.deepEqual([pc.step().probes.x, pc.probes.y, pc.probes.carried], [21, 0, 1]);
  assert.equal(pc.play("1-384 right\n390 use").probes.carried, 2);
});

test("a save with a right checksum and wrong contents plays or is refused", () => {
  const edits = fc.array(fc.tuple(fc.integer({ min: 16, max: saved.length - 1 }), fc.oneof(fc.nat(24), fc.nat(255))), {
    minLength: 1,
    maxLength: 2,
  });
  const outcomes = { played: 0, refused: 0 };
  const mutations = fc.property(edits, (changes) => {
    const disk = Buffer.from(saved);
    for (const [at, byte] of changes) disk[at] = byte;
    disk.writeUInt32LE(crc32(disk.subarray(12)), 8);
    try {
      const { x, y } = program.boot("ti83", { disk }).play("1 fire\n2 menu\n4 up\n6 fire\n8 back").probes;
      assert.ok(Number.isInteger(x) && Number.isInteger(y));
      outcomes.played++;
    } catch (error) {
      assert.match(error.message, /impossible world/);
      outcomes.refused++;
    }
  });
  fc.assert(mutations, { seed: 6, numRuns: 150 });
  assert.ok(outcomes.played > 15 && outcomes.refused > 15, JSON.stringify(outcomes));
});

test("the menu loads the last save, however far the hero has gone since", () => {
  const pc = program.boot("ti83");
  assert.equal(press(pc, "back down down use").x, 18, "with no save, nothing happens");
  const before = pc.play(SAVE).probes;
  assert.equal(pc.play("1-200 right").probes.x > 35, true);
  assert.deepEqual(pc.play("1 back\n3 down\n5 down\n7 use").probes, before);
});

test("any changed byte and any cut is refused", () => {
  for (let at = 0; at < saved.length; at += 3) {
    const disk = saved.map((byte, index) => (index === at ? byte ^ (1 << (at % 8)) : byte));
    assert.throws(() => program.boot("vga", { disk }), /not a tileworld saved game|version|checksum/, `byte ${at}`);
  }
  for (const length of [1, 8, 16, saved.length - 1]) {
    assert.throws(() => program.boot("ti83", { disk: saved.slice(0, length) }), /not a tileworld|damaged/);
  }
});

test("a save from another world of the same size is refused", async () => {
  const first = await play(["@.#", "..."]);
  first.play(SAVE);
  const other = await load(planFile(["@..", "..#"]));
  assert.throws(() => other.boot("vga", { disk: first.disk }), /from another world/);
});

test("so is one from a map that differs only in a tile", async () => {
  const [first, other] = await Promise.all(
    [GRASS, BOX].map((gid) =>
      load(mapFile({ width: 2, height: 1, layers: [tileLayer(2, 1, (x) => (x ? gid : GRASS))] })),
    ),
  );
  const pc = first.boot("vga");
  pc.play(SAVE);
  assert.throws(() => other.boot("vga", { disk: pc.disk }), /from another world/);
});

test("--disk keeps a save between runs, and leaves a damaged one as it is", async () => {
  const folder = scratch({ "save.txt": "1-16 right\n20 back\n22 down\n24 use", "bad.sav": saved.slice(0, -1) });
  const run = (disk, ...flags) =>
    retrocast("run", "tileworld", "--disk", join(folder, disk), "--snap", "none", "--json", ...flags);
  assert.equal((await run("game.sav", "--input", join(folder, "save.txt"))).status, 0);
  assert.equal(JSON.parse((await run("game.sav", "--frames", 1)).stdout).probes.x, 20);
  const refusal = await run("bad.sav", "--input", join(folder, "save.txt"));
  assert.equal(refusal.status, 2);
  assert.match(refusal.stderr, /bad\.sav.*damaged/);
  assert.deepEqual(new Uint8Array(readFileSync(join(folder, "bad.sav"))), saved.slice(0, -1));
});

test.run();
