import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import { CPUS, measured, ROUTINES, sourceOf } from "../../scripts/meter/routines.ts";
import { beforeSort, pairsOutOfOrder } from "../../src/guests/script/meter/disorder.ts";
import { loadProgram } from "../../src/index.ts";
import { guestFile, guestSource, scratch } from "../support.ts";

const EVERY_FRAME = { meters: "every-frame" };
const load = (body, machine = "ti83") => loadProgram(guestFile([machine], body));
const codeOf = async (body, machine) => (await load(body, machine)).boot(machine, EVERY_FRAME).step().cost.code;
const assertBetween = (value, low, high) => assert.ok(value >= low && value <= high, `${value} is not ${low}-${high}`);

/** One routine a frame. They would not all fit in `m.ram`, so they get plain arrays. */
function allRoutines() {
  const imports = ROUTINES.map((routine, index) => `import r${index} from ${JSON.stringify(sourceOf(routine, "ts"))};`);
  const body = `const of = (Type) => (length) => new Type(length);
    const ram = { u8: of(Uint8Array), i16: of(Int16Array), i32: of(Int32Array), f32: of(Float32Array) };
    const frames = [${ROUTINES.map((_, index) => `r${index}`)}].map(({ boot }) => boot({ ram, probe: m.probe }));
    let next = 0;
    return () => frames[next++]();`;
  const source = [...imports, guestSource(Object.values(CPUS), body)].join("\n");
  return loadProgram(join(scratch({ "game.ts": source }), "game.ts"));
}

test("every routine is within 1.5 times of its C on the Z80, and 1.6 on the 486", async () => {
  const [costs, program, most] = [measured(), await allRoutines(), { z80: 1.5, i486: 1.6 }];
  for (const [cpu, machine] of Object.entries(CPUS)) {
    const running = program.boot(machine, EVERY_FRAME);
    for (const routine of ROUTINES) {
      const { cost, probes } = running.step();
      const ratio = cost.code / costs[routine][cpu];
      assert.equal(probes.sum, costs[routine].sum, routine);
      assert.ok(
        Math.max(ratio, 1 / ratio) <= most[cpu],
        `${routine} on the ${cpu} is estimated at ${ratio} of its cost`,
      );
    }
  }
});

test("arithmetic that a loop does not change, or that is repeated, is paid for once", async () => {
  const costOf = (pass) =>
    codeOf(`const a = m.ram.i16(99), f = (n) => { for (let i = 0; i < 99; i++) { ${pass} } }; return () => f(7);`);
  const [plain, each] = [await costOf("a[i] = n;"), await costOf("a[i] = n * i;")];
  const multiplies = async (pass) => Math.round(((await costOf(pass)) - plain) / (each - plain));
  assert.equal(await multiplies("const k = n + 1; a[i] = k * n;"), 0);
  assert.equal(await multiplies("a[i] = n * i + n * i;"), 1);
  assert.equal(await multiplies("a[i] = n * n; n ^= 1;"), 1);
  assert.equal(await multiplies("let k = n * i; n ^= 1; a[i] = n * i;"), 2);
});

test("an element is loaded again only if something may have changed it", async () => {
  const costOf = (pass) =>
    codeOf(
      `const a = m.ram.i32(99).fill(1e6), f = (n) => { let x = 0; for (let i = 0; i < 99; i++) { ${pass} } }; return () => f(7);`,
    );
  assert.ok((await costOf("x ^= a[i];")) - (await costOf("x ^= a[n];")) > 99 * 50);
  const [again, afterStore] = ["x ^= a[i] * n; x ^= a[i] * n; a[0] = 1;", "x ^= a[i] * n; a[0] = 1; x ^= a[i] * n;"];
  assertBetween((await costOf(afterStore)) / (await costOf(again)), 1.6, 2);
});

test("a loop costs more while other values wait for it to end", async () => {
  const loop = "for (let i = 0; i < 999; i++) a[i] = i;";
  const costOf = (body) => codeOf(`const a = m.ram.u8(999), f = (p, q, r) => { ${body} }; return () => f(1, 2, 3);`);
  const [alone, crowded] = [await costOf(loop), await costOf(`for (let t = 0; t < 1; t++) { ${loop} a[p] = q + r; }`)];
  assertBetween(crowded / alone, 1.4, 3);
});

test("a whole quotient needs no float, wherever it is stored", async () => {
  const costOf = (value) =>
    codeOf(`const a = m.ram.i16(99); return () => { for (let i = 1; i < 99; i++) a[i] = ${value}; };`);
  assertBetween((await costOf("(1000 / i) | 0")) / (await costOf("1000 / i")), 0.98, 1.02);
});

test("passes are counted exactly, though only some are looked at", async () => {
  const loops = await load(`const a = m.ram.u8(9000); let n = 0;
    return () => { n += 20; for (let i = 0; i < n; i++) a[i] = 1; for (let i = 0; i < n; i++) if (i & 1) a[i] = 2; };`);
  const calculator = loops.boot("ti83", EVERY_FRAME);
  const costs = Array.from({ length: 300 }, () => calculator.step().cost.code);
  const step = (costs[299] - costs[20]) / 279;
  for (let frame = 21; frame < 300; frame++) assertBetween(costs[frame] - costs[frame - 1], step - 2, step + 2);
});

test("a value is priced by the type that it needs", async () => {
  const sum = (start, step) => codeOf(`return () => { let x = ${start}; for (let i = 0; i < 99; i++) x += ${step}; };`);
  const [short, long, float] = [await sum(1, 300), await sum(70000, 300), await sum(0.5, 300)];
  assertBetween(long / short, 1.5, 5);
  assertBetween(float / long, 10, 60);
});

test("a path that is first taken late is priced right in that frame", async () => {
  const late = await load(`let frame = 0; const half = [0.5];
    return () => { frame++; for (let i = 0; i < 99; i++) if (frame === 300) half[0] = half[0] * half[0] + half[0]; };`);
  assert.ok(late.boot("ti83", EVERY_FRAME).step(300).cost.code > 99 * 10_000);
});

test("built-ins cost by their size", async () => {
  for (const call of ["bytes.fill(1)", "list.sort()", "text.toUpperCase()", "[...list]", "list.indexOf(-1)"]) {
    const sized = (size) =>
      codeOf(`const bytes = m.ram.u8(${size}), list = Array(${size}).fill(1), text = "x".repeat(${size});
        return () => void ${call};`);
    assertBetween((await sized(4000)) / (await sized(400)), 9, 15);
  }
});

test("the pairs that a sort has to swap are counted exactly, and estimated for a long list", () => {
  const pairsIn = (list) => pairsOutOfOrder(beforeSort(list), list.toSorted());
  assert.deepEqual([[], [1, 2, 2, 3], [2, 1, 2, 1], Int8Array.of(3, 2, 1, 0)].map(pairsIn), [0, 0, 3, 6]);
  assertBetween(pairsIn(Int16Array.from({ length: 2000 }, (_, index) => -index)) / ((2000 * 1999) / 2), 0.99, 1.01);
});

test("what is worked out for a probe costs nothing", async () => {
  assert.equal(await codeOf('let x = 3; return () => m.probe("x", x++ / 7);'), await codeOf("return () => {};"));
});

test("a polling loop's time is counted once", async () => {
  const waits = [
    "while (m.in(0x3da) & 8); while (!(m.in(0x3da) & 8));",
    "while (inRetrace()); while (!inRetrace());",
    "let status; do status = m.in(0x3da); while (status & 8); for (;;) if (m.in(0x3da) & 8) break;",
    "const end = m.cycles + 500000; while (m.cycles < end) m.wait(50);",
  ];
  for (const wait of waits) {
    const program = await load(`const inRetrace = () => m.in(0x3da) & 8; return () => { ${wait} };`, "vga");
    const { cycles, cost } = program.boot("vga").step();
    assert.ok(cycles > 400_000 && cost.code < 100, `${wait} costs ${cost.code} of ${cycles}`);
  }
  assert.ok((await codeOf("return () => { for (let i = 0; i < 999; i++) m.in(0x3da); };", "vga")) > 999);
});

test("a function that calls m.work is left out, and no other", async () => {
  const loop = "for (let i = 0; i < 999; i++) n ^= i;";
  const codeWith = (call) =>
    codeOf(`let n = 0; const board = m, ant = { work() {} }; return () => { ${loop} ${call}; };`);
  assert.equal(await codeWith("m.work(5)"), 0);
  assert.equal(await codeWith("board.work(5)"), 0);
  assert.ok((await codeWith("ant.work(5)")) > 50_000);
});

const AWKWARD = `
class Base { static #made = 0; #secret = 3; constructor(n = 2) { this.n = n + Base.#made++; } get twice() { return this.#secret * 2; } add(x) { return x + this.n; } }
class Derived extends Base { bonus = () => this.n + 1; constructor(...rest) { super(...rest); this.kind = new.target.name; } add(x) { return super.add(x) + arguments.length; } }
function* count(to) { for (let i = 0; i < to; i++) yield i * 0.5; }
const counter = count(1e9), log = [], spy = new Proxy({}, { get: (_, key) => log.push(String(key)) });
const pick = ({ a = log.push("default"), b: [c, ...more] }) => ({ a, c, more, size: log.length });
let big = 1n;
return () => {
  let sum = counter.next().value + spy.x;
  outer: for (const row of [[1, 2], [3, 4]]) for (let i = 0; i < 2; i++) { if (row[i] === 3) continue outer; sum += row[i]; }
  if (sum) var declared = 2; else for (;;) var never;
  do sum += declared; while (sum < 20);
  for (const key in { a: 1, b: 2 }) sum += key.length;
  if (sum) for (var k = 0; k < 3; k++) sum += k; else sum--;
  switch (sum & 1) { case 0: sum += 1; case 1: sum *= 2; break; default: }
  try { null.x; } catch (error) { sum += error.message.length; } finally { sum ||= 1; }
  const thing = new Derived(), named = () => 0, none = undefined;
  big *= 3n; delete thing?.n?.[0];
  const parts = [thing.add(1), thing.twice, thing.bonus(), thing.kind, named.name, none?.slice(0).length, pick({ b: [1, 2] }), typeof absent, \`\${big}\`];
  const box = { list: [3, 1, 2], sort() { return this.list.sort((a, b) => log.push(a) && b - a); } };
  parts.push(box.sort().toSorted(), log.length, box.list.find((item) => item < 3));
  try { for (const item of none); } catch (error) { parts.push(error.message); }
  try { sum.sort(); } catch (error) { parts.push(error.message); }
  m.wait(sum);
  const text = JSON.stringify([sum, k, parts, Object.keys(thing), m.cycles]);
  m.probe("text", [...text].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) | 0, 0));
};`;

test("the meter changes nothing that a guest can see", async () => {
  const program = await load(AWKWARD);
  const runs = ["none", "sample", "every-frame"].map((meters) => {
    const calculator = program.boot("ti83", { meters });
    return Array.from({ length: 150 }, () => calculator.step().probes.text);
  });
  assert.deepEqual(runs[1], runs[0]);
  assert.deepEqual(runs[2], runs[0]);
});

test("the library gives each frame's own cost by default, whenever it is read", async () => {
  const program = await load(
    `let n = 0; return () => { m.out(1, 0); if (m.in(1) !== 255) for (let i = 0; i < 500; i++) n ^= i; };`,
  );
  const [lazy, eager] = [{}, EVERY_FRAME].map((options) => {
    const calculator = program.boot("ti83", options);
    return [calculator.step(3), calculator.play("2 up"), calculator.step()];
  });
  assert.deepEqual(lazy.toReversed(), eager.toReversed());
  assert.ok(lazy[1].cycles > 50 * lazy[2].cost.code);
});

test("a version-1 ROM is metered", async () => {
  const file = readdirSync("test/fixtures/rom").find((name) => name.endsWith(".rom"));
  assert.ok((await loadProgram(`test/fixtures/rom/${file}`)).boot().step().cost.code > 0);
});

test.run();
