import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadProgram } from "retrocast";
import { test } from "uvu";
import { cli, scratch } from "../../support.ts";
import { load, planFile, play, press } from "./maps.ts";

const SAVE = "1 back\n3 down\n5 use";
const program = await loadProgram("tileworld");

/** In the glade, with the boulder moved, the chest open and the bag taken. */
function savedGame(machine) {
  const pc = program.boot(machine);
  pc.play(program.demo, 680);
  pc.play(SAVE);
  return pc;
}
const saved = savedGame("vga").disk;

test("a saved game goes on exactly as the game that was saved, on either machine", () => {
  const onward = "1-8 left\n9-56 down\n57-64 right\n65-112 down\n113-320 left\n330 menu";
  for (const machine of ["vga", "ti83"]) {
    const [original, resumed] = [savedGame(machine), program.boot(machine, { disk: saved })];
    assert.deepEqual(original.disk, saved);
    assert.deepEqual(resumed.play(onward).probes, original.play(onward).probes);
    assert.equal(resumed.hash(), original.hash());
    assert.equal(resumed.probes.carried, 3);
  }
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

test("--disk keeps a save between runs, and leaves a damaged one as it is", () => {
  const folder = scratch({ "save.txt": "1-16 right\n20 back\n22 down\n24 use", "bad.sav": saved.slice(0, -1) });
  const run = (disk, ...flags) =>
    cli("run", "tileworld", "--disk", join(folder, disk), "--snap", "none", "--json", ...flags);
  assert.equal(run("game.sav", "--input", join(folder, "save.txt")).status, 0);
  assert.equal(JSON.parse(run("game.sav", "--frames", 1).stdout).probes.x, 20);
  const refusal = run("bad.sav", "--input", join(folder, "save.txt"));
  assert.equal(refusal.status, 2);
  assert.match(refusal.stderr, /bad\.sav.*damaged/);
  assert.deepEqual(new Uint8Array(readFileSync(join(folder, "bad.sav"))), saved.slice(0, -1));
});

test.run();
