import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { test } from "uvu";
import { guestFile, guestSource, retrocast, retrocastIn, scratch } from "../support.ts";

const linesOf = (text) => text.split("\n").map((line) => line.replace(/ {2,}/g, "  "));

test("it lists every machine, and every bundled program with its flags or its file", async () => {
  const { status, stdout, stderr } = await retrocast("list");
  assert.deepEqual([status, stderr], [0, ""]);
  const [machines, programs] = stdout.split("\nPrograms\n");
  assert.deepEqual(linesOf(machines).filter(Boolean), [
    "Machines",
    "  vga  VGA PC  320x200  256 colours  66 MHz  640 KB",
    "  ti83  TI-83  96x64  2 colours  6 MHz  27 KB",
    "  ti83plus  TI-83 Plus  96x64  2 colours  6 MHz  24 KB",
    "  console  RGB console  160x90  16,777,216 colours  3,000 MHz  1,048,576 KB",
  ]);
  const folders = readdirSync("programs").filter((name) => name !== "lib");
  assert.deepEqual(programs.match(/(?<=^ {2})\w+(?=: \w)/gm).sort(), folders.sort());
  assert.match(
    programs,
    /^ {2}raycaster: .*\n {4}--machine +vga\|ti83\n {4}--level +keep\|foundry\n {4}--set +shade=/m,
  );
  assert.ok(existsSync(/cavern: A real calculator program, in (.*)/.exec(programs)[1]));
  assert.ok(existsSync(/flyover: A real DOS program, in (.*)/.exec(programs)[1]));
});

test("it describes a program of the user's own, with its levels and each kind of setting", async () => {
  const declarations = `about: "A game",
    levels: { one: { file: "game.ts" }, two: { file: "game.ts" } },
    settings: {
      lives: { about: "to begin with", default: 3, min: 1, max: 9 },
      skill: { about: "of the enemy", choices: ["easy", "hard"] },
    },`;
  const { status, stdout } = await retrocast("list", guestFile(["ti83", "vga"], "return () => {};", declarations));
  assert.equal(status, 0);
  assert.deepEqual(linesOf(stdout), [
    "game: A game",
    "  --machine  ti83|vga",
    "  --level  one|two",
    "  --set  lives=1..9  to begin with",
    "  --set  skill=easy|hard  of the enemy",
    "",
  ]);
});

test("a project that has a bundled program's name is described by that name, but is not in the list", async () => {
  const folder = scratch({ "hello/main.ts": guestSource(["console"], "return () => {};", 'about: "Mine",') });
  assert.match((await retrocastIn(folder, "list", "hello")).stdout, /^hello: Mine\n/);
  assert.match((await retrocastIn(folder, "list")).stdout, /^ {2}hello: A greeting/m);
});

test("it names a binary's machine, and refuses a misspelt program", async () => {
  assert.match((await retrocast("list", "flyover")).stdout, /^FLYOVER\n +--machine +vga\n$/i);
  const { status, stdout, stderr } = await retrocast("list", "helo");
  assert.deepEqual([status, stdout], [2, ""]);
  assert.match(stderr, /unknown program "helo"; did you mean "hello"/);
});

test.run();
