import assert from "node:assert/strict";
import { resolve } from "node:path";
import { test } from "uvu";
import { locateProgram } from "../../src/build/open.ts";
import { retrocastIn, scratch } from "../support.ts";

test("a project in assembly is not taken for the bundled program of its name", () => {
  const home = process.cwd();
  process.chdir(scratch({ "hello/retrocast.js": "", "hello/GAME.COM": "", "plasma/vga-00001.png": "" }));
  try {
    assert.throws(() => locateProgram("hello"), /hello: this project has no main.ts/);
    assert.deepEqual(
      ["bundled:hello", "plasma"].map((name) => locateProgram(name).bundled),
      ["hello", "plasma"],
    );
  } finally {
    process.chdir(home);
  }
});

test("a bundled binary runs by its name from any folder", async () => {
  const folder = scratch();
  const flags = ["--frames", "1", "--json", "--snap", "none", "--probe", "first=u8@0x100"];
  for (const [name, file] of [
    ["cavern", "programs/cavern/cavern.8xp"],
    ["bundled:Flyover", "programs/flyover/FLYOVER.COM"],
  ]) {
    const [byName, byPath] = [
      await retrocastIn(folder, "run", name, ...flags),
      await retrocastIn(folder, "run", resolve(file), ...flags),
    ];
    assert.deepEqual([byName.status, byName.stdout], [0, byPath.stdout]);
  }
  const compared = await retrocastIn(folder, "compare", "cavern", "flyover", "--probe", "vga:first=u8@0x100");
  assert.equal(compared.status, 0, compared.stderr);
  assert.match((await retrocastIn(folder, "run", "cavren")).stderr, /"cavern"/);
});

test.run();
