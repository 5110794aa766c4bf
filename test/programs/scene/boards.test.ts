// The whole program, as a ROM on its boards.

import assert from "node:assert/strict";
import { join } from "node:path";
import { loadProgram } from "retrocast";
import { test } from "uvu";
import { knot, toObj } from "../../../scripts/art/scene/surface.ts";
import { assertNear, retrocast, scratch } from "../../support.ts";
import { CAMERA, QUARTERS } from "./support.ts";

const load = (scene, files = {}) =>
  loadProgram("scene", { level: join(scratch({ "a.json": JSON.stringify(scene), ...files }), "a.json") });

test("a square is square on both screens, and the VGA's palette holds its colours", async () => {
  const square = { type: "box", size: [3, 3, 0], texture: "q.png", glow: true };
  const program = await load({ camera: CAMERA, background: "#000020", objects: [square] }, { "q.png": QUARTERS });
  for (const [machine, halfWidth, halfHeight] of [
    ["console", 30, 30],
    ["vga", 60, 50],
  ]) {
    const pc = program.boot(machine);
    pc.step();
    const { width, height } = pc.picture();
    const [left, top] = [width / 2 - halfWidth, height / 2 - halfHeight];
    assert.deepEqual(
      [pc.pixel(left, top), pc.pixel(left + 1, top)],
      [
        [255, 0, 0],
        [255, 0, 0],
      ],
    );
    assert.deepEqual(
      [pc.pixel(left - 1, top), pc.pixel(left, top - 1)],
      [
        [0, 0, 32],
        [0, 0, 32],
      ],
    );
    assert.deepEqual(pc.pixel(width - 1 - left, height - 1 - top), [255, 255, 0]);
    pc.hold("up").step(7);
    assertNear([pc.probes.x, pc.probes.y, pc.probes.z, pc.probes.yaw], [0, 0, 3.4, 0]);
    assert.deepEqual(pc.mistakes, []);
  }
});

test("the settings reach the renderer", async () => {
  const program = await loadProgram("scene");
  const first = (settings) => {
    const pc = program.boot("console", { size: { width: 45, height: 27 }, settings: { count: "on", ...settings } });
    return { ...pc.step().probes, hash: pc.hash() };
  };
  const [usual, bruteForce] = [first({}), first({ hierarchy: "off" })];
  assert.equal(bruteForce.hash, usual.hash);
  assert.ok(bruteForce.tests > 50 * usual.tests);
  assert.notEqual(first({ projection: "angle" }).hash, usual.hash);
});

test("a model far larger than the VGA's RAM is drawn from ROM", async () => {
  const level = join(scratch({ "My Knot.OBJ": toObj([knot(800, 30, 0.2)]) }), "My Knot.OBJ");
  const pc = (await loadProgram("scene", { level })).boot("vga");
  assert.ok(pc.step().ram < 64 * 1024);
  const drawn = pc.picture().pixels.filter((index) => index > 0).length;
  assert.ok(drawn > 5000 && drawn < 32_000, `${drawn} pixels`);
});

test("a model by itself is seen whole from the same place on every screen", async () => {
  const level = join(scratch({ "a.obj": toObj([knot(40, 6, 0.2)]) }), "a.obj");
  const program = await loadProgram("scene", { level });
  const screens = [
    ["vga"],
    ["console"],
    ["console", { width: 40, height: 200 }],
    ["console", { width: 300, height: 40 }],
  ];
  const [first, ...others] = screens.map(([machine, size]) => {
    const pc = program.boot(machine, { size });
    const { probes } = pc.step();
    const { width, height } = pc.picture();
    const corner = pc.pixel(0, 0);
    const drawn = [...Array(width * height).keys()]
      .map((at) => [at % width, Math.floor(at / width)])
      .filter(([x, y]) => pc.pixel(x, y).some((value, channel) => value !== corner[channel]));
    const spans = [width, height].map((side, axis) => {
      const places = drawn.map((pixel) => pixel[axis]);
      return (Math.max(...places) - Math.min(...places)) / side;
    });
    assert.ok(Math.max(...spans) > 0.5 && Math.max(...spans) < 0.92, `${machine} ${spans}`);
    return probes;
  });
  for (const probes of others) assert.deepEqual(probes, first);
});

test("the VGA's RAM holds 2,400 objects, and more are refused as what is too big", async () => {
  const crowd = (count) =>
    load({ objects: Array.from({ length: count }, (_, x) => ({ type: "box", position: [x, 0, 0] })) });
  assert.ok((await crowd(2410)).boot("vga").step().ram > 600 * 1024);
  await assert.rejects(async () => (await crowd(2700)).boot("vga"), /does not fit .*\n +\d+ {2}objects; join some/);
});

test("no pixel or probe depends on the Math functions that engines round differently", async () => {
  const program = await loadProgram("scene");
  const inexact = Object.getOwnPropertyNames(Math).filter((name) =>
    /^(a?(sin|cos|tan)|exp|log|pow|hypot|cbrt|random)/.test(name),
  );
  const saved = Object.fromEntries(inexact.map((name) => [name, Math[name]]));
  const pc = program.boot("console", { size: { width: 16, height: 9 } });
  // The meter, which is the host's, works out its prices in its first frame.
  pc.step();
  try {
    for (const name of inexact) Math[name] = () => assert.fail(`Math.${name} was called`);
    assert.ok(pc.play(program.demo).probes.z < -7);
  } finally {
    Object.assign(Math, saved);
  }
});

test("the TI-83 is refused with the reason, and a bad index exits 2 with its line", async () => {
  const refusal = await retrocast("run", "scene", "--machine", "ti83");
  assert.deepEqual([refusal.status, /floating point/.test(refusal.stderr)], [2, true]);
  const { status, stderr } = await retrocast(
    "run",
    "scene",
    "--level",
    join(scratch({ "a.obj": "v 0 0 0\nf 1 1 2" }), "a.obj"),
  );
  assert.deepEqual([status, /a\.obj:2: vertex index 2/.test(stderr)], [2, true]);
});

test.run();
