import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { loadProgram } from "retrocast";
import { test } from "uvu";
import { Shape, Surface } from "../../../programs/raycaster/rom.ts";
import { openProgram } from "../../../src/build/open.ts";
import { unpackData } from "../../../src/rom/data.ts";
import { cli, readPng, scratch } from "../../support.ts";

const LEVELS = {
  keep: { haul: { keys: 2, treasure: 300, secrets: 1 }, snaps: [1, 60, 98, 390] },
  foundry: { haul: { keys: 2, treasure: 200, secrets: 1 }, snaps: [1, 180, 440] },
};

async function packedLevel(level) {
  return unpackData((await openProgram("raycaster", { level, timeout: 60 })).dataFor("ti83")).level;
}

for (const [level, { haul, snaps }] of Object.entries(LEVELS)) {
  const program = await loadProgram("raycaster", { level });

  test(`${level}: the demo collects its haul and ends at the exit, alike on both machines`, () => {
    const { status, stdout, stderr } = cli("compare", "raycaster", "--level", level, "--json", "--out", scratch());
    assert.equal(status, 0, stderr);
    const frames = stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    for (const machine of ["vga", "ti83"]) {
      const probes = frames.filter((frame) => frame.machine === machine).map((frame) => frame.probes);
      const { keys, treasure, secrets, finished } = probes.at(-1);
      assert.deepEqual({ keys, treasure, secrets, finished }, { ...haul, finished: 1 });
      assert.equal(probes.at(-10).finished, 0);
    }
  });

  test(`${level}: it is 32x32, packs to under 40% and fits the TI-83`, async () => {
    const { width, height, cells } = await packedLevel(level);
    assert.deepEqual([width, height], [32, 32]);
    assert.ok(cells.length < 0.4 * width * height, `${cells.length} bytes`);
    assert.ok(program.boot("ti83").step(1).ram <= 27 * 1024);
  });

  test(`${level}: goldens`, () => {
    for (const id of ["vga", "ti83"]) {
      for (const frame of snaps) {
        const machine = program.boot(id);
        machine.play(program.demo, frame);
        const golden = `test/goldens/raycaster/${level}/${id}-${String(frame).padStart(5, "0")}.png`;
        machine.checkGolden(golden, { update: Boolean(process.env.UPDATE_GOLDENS) });
      }
    }
  });
}

test("between them the levels have every kind of cell and object", async () => {
  const levels = [await packedLevel("keep"), await packedLevel("foundry")];
  const used = (field) => new Set(levels.flatMap(({ kinds }) => [...kinds[field]]));
  assert.deepEqual(used("surface"), new Set(Object.values(Surface)));
  for (const shape of ["wall", "pushwall", "doorX", "doorY"]) assert.ok(used("shape").has(Shape[shape]), shape);
  assert.ok(used("lock").size > 1 && used("exit").has(1));
  const types = levels.flatMap(({ objectTypes }) => objectTypes);
  for (const word of ["solid", "key", "treasure"])
    assert.ok(
      types.some((type) => type[word]),
      word,
    );
  assert.ok(types.some(({ velocity }) => velocity.some(Boolean)));
  assert.deepEqual(
    levels.map(({ statusBar }) => statusBar),
    [false, true],
  );
});

test("the art is what its generator draws", () => {
  const folder = scratch();
  execFileSync(process.execPath, ["--import", "tsx", "scripts/art/raycaster/main.ts", folder]);
  const pictures = (root) =>
    readdirSync(root, { recursive: true })
      .filter((file) => file.endsWith(".png"))
      .sort();
  assert.deepEqual(pictures(folder), pictures("roms/raycaster"));
  for (const file of pictures(folder)) {
    assert.ok(readPng(join(folder, file)).data.equals(readPng(join("roms/raycaster", file)).data), file);
  }
});

test.run();
