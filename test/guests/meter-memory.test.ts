import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mock } from "node:test";
import { test } from "uvu";
import { RunawayWatch } from "../../src/guests/script/meter/runaway.ts";
import { loadProgram } from "../../src/index.ts";
import { CLI, guestFile, retrocastIn, scratch } from "../support.ts";

const boot = async (body, options) => (await loadProgram(guestFile(["ti83"], body))).boot("ti83", options);
const ramOf = async (body, frames = 1) => (await boot(body)).step(frames).ram;

test("what a guest holds outside m.ram counts at its size in C", async () => {
  const held = (value) => ramOf(`const held = ${value}; return () => void held;`, 2);
  assert.equal(await held("new Uint8Array(8e6)"), 8e6);
  assert.equal(await held("m.ram.u8(100).subarray(10)"), 100);
  assert.equal(await held("Array(100).fill(0.5)"), 400);
  assert.equal(await held("Array.from({ length: 10 }, () => ({ x: 1, y: 70000, isAlive: true }))"), 10 * (2 + 7));
  assert.equal(await held("new Map([[1, new Int16Array(50)]])"), 4 + 100);
  assert.equal(await held("new (class { #cells = new Uint8Array(500); })()"), 2 + 500);
  assert.equal(await held("((cells) => () => cells)(new Uint8Array(500))"), 500);
  assert.equal(await ramOf("const cells = new Uint8Array(500); m.onIrq(0, () => cells); return () => {};", 2), 500);
});

test("data counts though only a generator, a bound function or globalThis holds it", async () => {
  const body = `const make = (length) => ({ cells: new Uint8Array(length) });
    function* pause(first) { for (;;) { const second = make(200); for (let i = 0; ; i++) { const sent = yield i; } } }
    function* outer() { const third = make(400); yield* pause(make(3000)); }
    class Game { level = make(50000); *script() { yield* [1, 2, 3, 4, 5, 6, 7, 8, 9]; } frame(...scripts) { scripts[0].next(); scripts[1].next(); } }
    globalThis.saved = make(600000);
    const [game, unstarted] = [new Game(), pause(make(7000000))];
    return game.frame.bind(game, outer(), new Game().script(), unstarted);`;
  const program = await loadProgram(guestFile(["ti83"], body));
  for (const meters of ["none", "sample", "every-frame"]) {
    const { ram } = program.boot("ti83", { meters }).step(4);
    // Pointers and small things add under a hundred bytes.
    assert.equal(Math.floor(ram / 100), 77_036, meters);
  }
});

test("data counts behind a proxy, whose traps do not run, and in a WeakMap while its key is held", async () => {
  const body = `const cells = (length) => new Uint8Array(length), trap = () => { throw new Error("trapped"); };
    const traps = { get: trap, ownKeys: trap, getPrototypeOf: trap, getOwnPropertyDescriptor: trap };
    const proxies = [new Proxy([cells(100)], traps), new globalThis.Proxy([cells(200)], traps), Proxy.revocable({}, traps)];
    proxies[2].revoke();
    const early = {}, weak = new WeakMap(), deep = [[{}]];
    weak.set(early, cells(2000)).set(deep[0][0], cells(30000)).set({}, cells(400000));
    return () => void [early, weak, deep, proxies];`;
  for (const meters of ["none", "every-frame"])
    assert.equal(Math.floor((await boot(body, { meters })).step(2).ram / 100), 323, meters);
});

test("a generator that is asked what it holds runs as it would have", async () => {
  const script = `const log = [];
    function* inner() { try { log.push(yield 1, yield); yield* "ab"; yield 2; } catch (error) { yield error; } return 3; }
    function* outer(...rest) { try { for (const x of yield rest) log.push(x, yield* inner()); } finally { yield 4; } }
    const it = outer(5), steps = "next next next next next next throw next return next next".split(" ");
    const frame = () => JSON.stringify([it[steps.shift()]([steps.length, 6]), log]);`;
  const expected = JSON.stringify(Array.from({ length: 11 }, new Function(`${script} return frame;`)()));
  const body = `${script} const expected = ${expected}; return () => m.probe("same", +(frame() === expected.shift()));`;
  const machine = await boot(body, { meters: "every-frame" });
  for (let frame = 1; frame <= 11; frame++) assert.equal(machine.step().probes.same, 1, `frame ${frame}`);
});

test("garbage does not add up, and a leak does", async () => {
  assert.equal(await ramOf("return () => { for (let i = 0; i < 9; i++) new Uint8Array(1000); };", 200), 1000);
  const leaked = await ramOf("const all = []; return () => void all.push(new Uint8Array(998));", 200);
  assert.ok(leaked > 175_000 && leaked <= 200_000, `${leaked}`);
});

test("a RAM budget fails on the one frame in which many small objects pass it", async () => {
  // An item is a pointer and an int.
  const body = `const all = Array.from({ length: 1000 }, () => ({ x: 1 })); let frame = 0;
    return () => { if (++frame === 48) all.push({ x: 1 }); else all.length = 1000; };`;
  const flags = ["--machine", "ti83", "--frames", "60", "--budget", "4000bytes"];
  const { status, stderr } = await retrocastIn(scratch(), "run", guestFile(["ti83"], body), ...flags);
  assert.match(stderr, /frame 48: 4,004 bytes of RAM are over/);
  assert.equal(status, 1);
});

test("a guest that fills the heap exits 3", () => {
  const game = guestFile(["ti83"], "const all = [];\nreturn () => { for (;;) try { all.push({ all }); } catch {} };");
  const { status, stderr } = spawnSync(process.execPath, ["--max-old-space-size=100", ...CLI, "run", game], {
    encoding: "utf8",
  });
  assert.match(stderr, /frame 1: out of memory.*\n {2}in .*game.ts:4/);
  assert.equal(status, 3);
});

test("a hang names the line that was running, and its callers", async () => {
  const body =
    "const spin = (n) => {\nwhile (n > 0) n |= 1;\n};\nreturn () => { for (let i = 0; i < 9; i++);\nspin(2); };";
  const program = await loadProgram(guestFile(["ti83"], body), { timeout: 0.3 });
  for (const meters of ["none", "every-frame"])
    assert.throws(() => program.boot("ti83", { meters }).step(), /hung.*\n {2}in .*game.ts:4\n {2}from .*game.ts:7/);
});

test("a hang is named with the meter off, in recursion, in a loop that only counts or in one whose passes are long", async () => {
  const hangs = [
    "const paths = (n) => (n < 2 ? 1 : paths(n - 1) + paths(n - 2)), spin = () => paths(90);",
    "const a = (n) => n && [n - 1, n - 1].forEach(b), b = (n) => a(n), spin = () => a(90);",
    "let sum = 0; const spin = (end = 1 / sum) => { for (let i = 0; i < end; i++) sum++; };",
    "const goal = { end: 1e15, sum: 0 }, spin = () => { for (let i = 0; i < goal.end; i++) goal.sum++; };",
    "const spin = () => { for (let at = 0, n = 1; n > 0; n |= 1, at += 4) n = Math.abs(n); };",
    "const spin = (end = 3) => { for (let i = 0; i < end; i++) end++; };",
    "const spin = () => { for (let i = 0; i < 3; i++) i = 0; };",
    "let sum = 0; const draw = () => { for (let i = 0; i < 99999; i++) sum = Math.sin(sum + i); }, spin = () => { for (;;) draw(); };",
    "const fan = (n) => { for (let i = 0; i < 3; i++) if (n) fan(n - 1); }, spin = () => fan(90);",
    "const fan = (n, k) => { for (let i = 0; i < k; i++) if (n) fan(n - 1, k); }, spin = () => fan(90, 3);",
  ];
  // The watch announces a long frame from the look that a hang's line comes from. A fast clock brings that look sooner.
  const now = performance.now.bind(performance);
  const onLongFrame = () => assert.fail("a long frame");
  for (const hang of hangs) {
    const program = await loadProgram(guestFile(["ti83"], `\n${hang}\nreturn () => spin();`), { timeout: 1 });
    const machine = program.boot("ti83", { onLongFrame });
    performance.now = () => 10 * now();
    try {
      assert.throws(() => machine.step(), /a long frame\n {2}in .*game.ts:4/, hang);
    } finally {
      delete performance.now;
    }
  }
});

test("a hang in a regular expression names its line, and not that of one that has finished", async () => {
  const start = 'const text = "a".repeat(99) + "b", held = new RegExp("(a+)+$"); return () => { /a/.test(text);';
  const cases = [
    ['\n/(a+)+$/.test(text.replace(/ /g, ""))', "none"],
    ["text.trim()\n.split(held)", "every-frame"],
  ];
  for (const [match, meters] of cases) {
    const program = await loadProgram(guestFile(["ti83"], `${start}${match}; };`), { timeout: 0.3 });
    assert.throws(() => program.boot("ti83", { meters }).step(), /hung.*\n {2}in .*game.ts:4$/);
  }
});

test("a regular expression gives the same results under its watch", async () => {
  const machine = await boot(`const word = /o+/g, none = undefined; return () => {
    m.probe("found", "foo boo".replace(word, (o) => o.replace(/o$/, "")).split(/ /).length + word.exec("xo").index);
    m.probe("skipped", none?.match(word).length ?? 7); };`);
  assert.deepEqual(machine.step().probes, { found: 3, skipped: 7 });
});

test("a hang inside a built-in, which never polls, does not name a loop that has ended", () => {
  const now = mock.method(performance, "now", () => 0);
  const at = (ms) => now.mock.mockImplementation(() => ms);
  try {
    const watch = new RunawayWatch();
    watch.poll();
    at(30);
    watch.poll();
    at(500);
    assert.ok(watch.site);
    at(10_000);
    assert.equal(watch.site, undefined);
  } finally {
    now.mock.restore();
  }
});

test.run();
