import assert from "node:assert/strict";
import { loadProgram } from "retrocast";
import { test } from "uvu";
import { Shape, Surface } from "../../../programs/raycaster/rom.ts";
import { InputScript } from "../../../src/run/script.ts";
import { pack } from "./support.ts";

const LEVELS = {
  keep: { haul: { keys: 2, treasure: 300, secrets: 1 }, snaps: [1, 60, 98, 390] },
  foundry: { haul: { keys: 2, treasure: 200, secrets: 1 }, snaps: [1, 180, 440] },
};

const packed = {
  keep: pack("roms/raycaster/keep.json", "ti83").level,
  foundry: pack("roms/raycaster/foundry.tmx", "ti83").level,
};

for (const [level, { haul, snaps }] of Object.entries(LEVELS)) {
  test(`${level}: the demo passes its goldens and ends at the exit with its haul, on both machines`, async () => {
    const program = await loadProgram("raycaster", { level, timeout: 0 });
    const script = new InputScript(program.demo);
    const [vga, ti83] = ["vga", "ti83"].map((id) => {
      const machine = program.boot(id);
      for (let frame = 1; frame <= script.length; frame++) {
        machine
          .release()
          .hold(...script.keysAt(frame))
          .step();
        if (!snaps.includes(frame)) continue;
        const golden = `test/goldens/raycaster/${level}/${id}-${String(frame).padStart(5, "0")}.png`;
        machine.checkGolden(golden, { update: Boolean(process.env.UPDATE_GOLDENS) });
      }
      return machine.probes;
    });
    assert.ok(snaps.at(-1) <= script.length);
    assert.deepEqual(ti83, vga);
    const { keys, treasure, secrets, finished } = vga;
    assert.deepEqual({ keys, treasure, secrets, finished }, { ...haul, finished: 1 });
  });

  test(`${level}: it is 32x32 and packs to under 40%`, () => {
    const { width, height, cells } = packed[level];
    assert.deepEqual([width, height], [32, 32]);
    assert.ok(cells.length < 0.4 * width * height, `${cells.length} bytes`);
  });
}

test("between them the levels have every kind of cell and object", () => {
  const levels = Object.values(packed);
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

test.run();
