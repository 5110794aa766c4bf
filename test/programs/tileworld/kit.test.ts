// `retrocast/tileworld`, as a game outside the package uses it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { loadProgram } from "retrocast";
import { Files } from "retrocast/pack";
import { Facing, Game, HERO } from "retrocast/tileworld";
import { packWorld } from "retrocast/tileworld/pack";
import { test } from "uvu";
import { bareMachine, scratch } from "../../support.ts";
import { planFile, press, thing } from "./maps.ts";

const ROWS = ["@".padEnd(90, "."), ".".repeat(90), "#".padEnd(90, ".")];
const area = (name, x, y, width, height, shape) => ({ type: "area", name, x, y, width, height, ...shape });
const THINGS = [
  thing("character", "Rat", 3, 0, { wander: 0, Health: "4", wonder: true }),
  thing("item", "Bag", 0, 1, { container: true }),
  thing("item", "Coin", 0, 1, { inside: "Bag" }),
  thing("item", "Far", 85, 1),
  area("Hall", 16, 0, 32, 48),
  area("Pond", 160, 0, 48, 48, { polygon: [0, 48, 0].map((x, corner) => ({ x, y: corner === 2 ? 48 : 0 })) }),
];
const level = planFile(ROWS, THINGS);
const PROPERTIES = { health: 1, wonder: false, loot: "none" };
const pack = (file, properties) =>
  packWorld({ machine: "vga", ramLimit: 655_360, files: new Files() }, { map: file, properties });
const rom = pack(level, PROPERTIES);

/** A game on a bare board. `rulesOf(game, m)` gives its rules. */
function start(rulesOf = () => ({}), disk = new Uint8Array()) {
  const writes = [];
  const m = bareMachine("vga", { disk, onDiskWrite: (contents) => writes.push(contents) });
  const game = new Game(m, rom);
  const frame = game.play(rulesOf(game, m));
  const save = () => {
    game.save();
    return writes.at(-1);
  };
  return { game, things: game.things, frame, save };
}

test("a game's own properties take the types of their defaults, and are no misspellings", () => {
  const { things } = start();
  const valuesOf = (name) => Object.values(rom.properties).map((column) => column[things.find(name)]);
  assert.deepEqual(
    [valuesOf("rat"), valuesOf("Bag")],
    [
      [4, true, "none"],
      [1, false, "none"],
    ],
  );
  assert.throws(() => pack(level, { wonder: 0 }), /map\.tmj:\d+.*wonder: expected a number, found "true"/);
  assert.throws(() => pack(level, { wonder: false, wealth: 0 }), /unknown property "Health"; did you mean "wealth"/);
});

test("an area has the cells whose middles its shape holds", () => {
  const { things } = start();
  const holds = (x, y) => {
    things.place(HERO, x, y);
    return Number(things.isInArea(HERO, "pond"));
  };
  assert.deepEqual(
    [0, 1, 2].map((y) => [9, 10, 11, 12, 13].map((x) => holds(x, y)).join("")),
    ["01100", "01000", "00000"],
  );
});

test("what would break the world is refused by name", () => {
  const { things } = start();
  assert.throws(() => things.find("Cat"), /no item or character named "Cat"/);
  assert.throws(() => things.place(HERO, 90, 0), /90,0 is not a cell/);
  assert.throws(() => things.remove(HERO), /hero cannot be removed/);
  assert.throws(() => things.remove(0), /0 is not the number of a thing/);
  assert.throws(() => things.give(things.find("Rat")), /"Rat" is a character/);
  assert.equal(things.give(things.find("Bag"), things.find("Coin")), false);
});

test("things stay where the rules put them, near or far, through a save and until a restart", () => {
  const item = fc.integer({ min: 3, max: 5 });
  const move = fc.oneof(
    fc.tuple(fc.constant("place"), fc.integer({ min: 1, max: 5 }), fc.nat(89), fc.nat(2)),
    fc.tuple(fc.constant("give"), item, fc.integer({ min: 1, max: 5 })),
    fc.tuple(fc.constant("remove"), fc.integer({ min: 2, max: 5 })),
  );
  const NUMBERS = [1, 2, 3, 4, 5];
  const describe = (things) =>
    NUMBERS.map((number) => [things.isRemoved(number) || things.cellOf(number), things.contentsOf(number).sort()]);
  const holds = (moves) => {
    const { game, things, save } = start();
    const first = describe(things);
    // Each thing's cell, its holder, or nothing once it is removed.
    const model = [undefined, [0, 0], [3, 0], [0, 1], 3, [85, 1]];
    const outermost = (number) => (typeof model[number] === "number" ? outermost(model[number]) : number);
    for (const [verb, number, ...where] of moves) {
      if (things[verb](number, ...where) !== false) model[number] = { place: where, give: where[0] }[verb];
    }
    const wanted = NUMBERS.map((number) => [
      model[outermost(number)] ?? true,
      NUMBERS.filter((held) => model[held] === number),
    ]);
    assert.deepEqual(describe(things), wanted);
    assert.deepEqual(describe(start(undefined, save()).things), wanted);
    game.restart();
    assert.deepEqual(describe(things), first);
  };
  fc.assert(fc.property(fc.array(move, { minLength: 4, maxLength: 14 }), holds), { seed: 4, numRuns: 60 });
});

test("a step takes eight frames, and stops at a barrier", () => {
  const { things, frame } = start();
  assert.deepEqual([things.step(HERO, Facing.down), things.step(HERO, Facing.right)], [true, false]);
  for (let tick = 0; tick < 7; tick++) frame();
  assert.deepEqual([things.step(HERO, Facing.down), things.step(HERO, Facing.right)], [false, true]);
});

test("saved arrays are found by name; a new or longer one keeps its starting values", () => {
  const load = (saved, disk) => start(() => ({ saved }), disk);
  const old = { flags: new Uint8Array(2), gold: new Int16Array(1) };
  const { save } = load(old);
  old.flags.set([1, 2]);
  old.gold[0] = -300;
  const disk = save();

  const grown = { gold: new Int16Array(1), level: Uint8Array.of(7), flags: Uint8Array.of(0, 0, 9) };
  const { game } = load(grown, disk);
  grown.level[0] = 8;
  game.load();
  assert.deepEqual(
    Object.values(grown).map((array) => [...array]),
    [[-300], [7], [1, 2, 9]],
  );
  for (const flags of [{}, { flags: new Uint8Array(1) }, { flags: new Uint16Array(2) }]) {
    assert.throws(() => load({ gold: old.gold, ...flags }, disk), /holds state that this program has no place for/);
  }
});

const LOGGING_GAME = `import { defineProgram, packModule } from "retrocast/guest";
import { Button } from "retrocast/lib";
import { Game } from "retrocast/tileworld";
export default defineProgram({
  machines: ["vga", "ti83"],
  pack: packModule("retrocast/tileworld/pack"),
  boot(m) {
    const game = new Game(m, m.rom);
    const log = (event) => (...about) => void console.log(event, ...about);
    const named = (event) => (thing) => void console.log(event, game.things.nameOf(thing));
    return game.play({
      saved: { flags: m.ram.u8(1) },
      onStart: log("start"), onLoad: log("load"), onStep: log("step"), onEnter: log("enter"), onLeave: log("leave"),
      onBump: named("bump"), onHit: named("hit"), onUse: named("use"),
      onUseCarried(item) { game.things.remove(item); return true; },
      onPress(pressed) {
        if (pressed & Button.back) game.choose(["Yes", "No"], log("chose"));
        return pressed === Button.back;
      },
    });
  },
});`;
const gameFile = join(scratch({ "game.ts": LOGGING_GAME }), "game.ts");

/** What the guest logs while `action` runs. */
function logOf(action) {
  const [lines, { error }] = [[], console];
  console.error = (line) => lines.push(line.replace(/^\[.*?] /, ""));
  try {
    action();
  } finally {
    console.error = error;
  }
  return lines.join(", ");
}

test("each hook hears its event, the same on both machines", async () => {
  const program = await loadProgram(gameFile, {
    level: planFile(
      ["@...", "...."],
      [thing("character", "Rat", 3, 0, { wander: 0 }), thing("item", "Pie", 2, 1), THINGS[4]],
    ),
  });
  for (const machine of ["vga", "ti83"]) {
    const log = logOf(() => {
      const pc = program.boot(machine, { meters: "none" });
      assert.equal(press(pc, "right right right fire down use left left").carried, 1);
      assert.equal(press(pc, "menu use down menu back down use back back").carried, 0);
    });
    assert.equal(
      log,
      "start, enter Hall, step 1 0, step 2 0, bump Rat, hit Rat, step 2 1, use Pie, step 1 1, leave Hall, step 0 1, " +
        "chose No, chose undefined",
    );
  }
});

test("a released save opens in a game that has state of its own", async () => {
  const disk = readFileSync("test/fixtures/tileworld/millbrook-v1.sav");
  const level = "roms/tileworld/millbrook.tmx";
  const [game, plain] = await Promise.all([gameFile, "tileworld"].map((name) => loadProgram(name, { level })));
  const probesOf = (program) => program.boot("ti83", { disk, meters: "none" }).step().probes;
  assert.equal(
    logOf(() => assert.deepEqual(probesOf(game), probesOf(plain))),
    "load",
  );
});

test.run();
