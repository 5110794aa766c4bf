import assert from "node:assert/strict";
import { join, resolve } from "node:path";
import { loadProgram } from "retrocast";
import { test } from "uvu";
import { scratch } from "../../support.ts";
import { GREEN, levelFile, RED, room, seeded } from "./support.ts";

const load = (...level) => loadProgram("raycaster", { level: levelFile(...level) });
const BUDGET = 600_000;

test("random play gives the same world on both machines, to the bit", async () => {
  const legend = {
    i: { surface: "ice" },
    A: { surface: "attractor" },
    F: { surface: "force" },
    B: { wall: "red.png", surface: "bounce" },
    m: { sprite: "cyan.png", solid: true, speed: 2, angle: 30 },
    $: { sprite: "yellow.png", treasure: true },
  };
  const program = await load(
    ["#BBB#####", "#..iD.$.#", "#.ii#.A.#", "#m..P...#", "#..F#$..#", "#########"],
    undefined,
    { legend },
  );
  const machines = [program.boot("vga"), program.boot("ti83")];
  const random = seeded(4);
  const visited = new Set();
  for (let burst = 0; burst < 150; burst++) {
    const keys = Object.entries({ up: 0.8, left: 0.3, right: 0.3, use: 0.5, strafe: 0.2, fire: 0.1 }).filter(
      ([, odds]) => random() < odds,
    );
    const [vga, ti83] = machines.map(
      (machine) =>
        machine
          .release()
          .hold(...keys.map(([key]) => key))
          .step(8).probes,
    );
    assert.deepEqual(ti83, vga);
    visited.add(`${Math.floor(vga.x)},${Math.floor(vga.y)}`);
  }
  assert.ok(visited.size > 8);
  assert.deepEqual(
    machines.flatMap(({ mistakes }) => mistakes),
    [],
  );
});

test("with floors off the TI-83 keeps to its budget in a forest of pillars and sprites", async () => {
  const random = seeded(5);
  const grid = room(64, 64).map((row, y) =>
    row.replace(/\./g, (_, x) => {
      if (Math.hypot(x - 32, y - 32) > 24) return "#D."[Math.floor(random() * 3)];
      return x % 2 === 0 && y % 3 === 0 ? "$" : ".";
    }),
  );
  const legend = { $: { sprite: "cyan.png" }, D: { door: "yellow.png" } };
  const ti83 = (await load(grid, [32.3, 32.4, 0], { legend })).boot("ti83", {
    settings: { floor: "off" },
    meters: "none",
  });
  for (let frame = 0; frame < 120; frame++) {
    const { ports, alu } = ti83.hold("right", "up").step().cost;
    assert.ok(ports + alu <= BUDGET, `${ports + alu} cycles`);
  }
});

test("a level that the TI-83 cannot hold is refused, and its largest part is named", async () => {
  const legend = { $: { sprite: "cyan.png", key: "a", solid: true } };
  const fitting = await load(room(100, 90).with(2, `#${"$".repeat(98)}#`), undefined, { legend });
  assert.ok(fitting.boot("ti83").step().ram > 100 * 90);
  const crowded = await load(
    room(50, 50).map((row, y) => (y > 1 ? row.replaceAll(".", "$") : row)),
    undefined,
    { legend },
  );
  assert.throws(() => crowded.boot("ti83"), /does not fit in the TI-83's RAM: .*\n +\d+ {2}\d+ objects/);
  const huge = await load(room(256, 256));
  assert.equal(huge.boot("vga").step().probes.x, 1.5);
  assert.throws(
    () => huge.boot("ti83"),
    /does not fit in the TI-83's RAM: it needs \d+ bytes, and there are 27648\n +65536 {2}the 256x256 map/,
  );
});

test("a small window shows the same view in a frame, and fire goes through the sizes", async () => {
  const program = await load(room(7, 7), [2, 3.5, 0]);
  const wallRows = (pc) =>
    Array.from({ length: 200 }, (_, y) => pc.pixel(160, y)).filter((colour) => String(colour) === String(RED)).length;
  const [full, half] = [100, 50].map((window) => program.boot("vga", { settings: { shade: "off", window } }));
  for (const pc of [full, half]) pc.step();
  assert.deepEqual([wallRows(full), wallRows(half)], [58, 28]);
  assert.deepEqual([full.pixel(0, 199), half.pixel(80, 149)], [GREEN, GREEN]);
  assert.notDeepEqual(half.pixel(79, 149), GREEN);

  for (const id of ["vga", "ti83"]) {
    const machine = program.boot(id);
    const hashes = Array.from({ length: 5 }, (_, presses) => {
      machine.play(presses > 0 ? "1 fire" : "", 2);
      return machine.hash();
    });
    assert.equal(new Set(hashes).size, 4);
    assert.equal(hashes[4], hashes[0]);
  }
});

test("the status bar follows keys and treasure, and menu restarts a finished level", async () => {
  const legend = { k: { sprite: "cyan.png", key: "a" }, $: { sprite: "white.png", treasure: 7 }, e: { exit: true } };
  const program = await load(["########", "#.k.$.e#", "########"], undefined, { legend, statusBar: true });
  for (const [id, rows] of [
    ["vga", 24],
    ["ti83", 10],
  ]) {
    const machine = program.boot(id, { settings: { window: 40 } });
    const bar = () =>
      machine
        .picture()
        .pixels.slice(-rows * machine.picture().width)
        .join();
    const seen = [1, 12, 22].map((frames) => {
      machine.play("", 1);
      if (frames > 1) machine.play(`1-${frames} up`);
      return [bar(), machine.hash()];
    });
    assert.equal(new Set(seen.map(([pixels]) => pixels)).size, 3);
    const { keys, treasure, finished } = machine.play("1-40 up").probes;
    assert.deepEqual([keys, treasure, finished], [1, 7, 1]);
    machine.play("1 menu");
    assert.equal(machine.hash(), seen[0][1]);
  }
});

test("a guest of the user's own can drive the engine's parts", async () => {
  const guest = `
    import { defineProgram, packModule } from "retrocast/guest";
    import { openScreen } from "retrocast/lib";
    import { Renderer, type Rom, World } from "retrocast/raycaster";
    export default defineProgram({
      machines: ["vga"],
      pack: packModule<Rom>(${JSON.stringify(resolve("programs/raycaster/pack/main.ts"))}),
      boot(m) {
        const screen = openScreen(m, m.rom.art.machine === "vga" ? m.rom.art.palette : undefined);
        const renderer = new Renderer(m, m.rom, new World(m, m.rom), screen.buffer, { isShaded: false, mapsFloor: true });
        return () => { renderer.draw(); screen.present(); };
      },
    });`;
  const folder = scratch({ "game.ts": guest });
  const pc = (await loadProgram(join(folder, "game.ts"), { level: levelFile(room(7, 7)) })).boot("vga");
  pc.step();
  assert.deepEqual(pc.pixel(160, 100), RED);
});

test.run();
