// No command loses a user's file or save, or passes in silence.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadProgram } from "retrocast";
import { test } from "uvu";
import { testWith } from "../outside-programs.ts";
import { CLI, cliIn, guestSource, retrocastIn, scratch } from "../support.ts";

const SAVER = guestSource(["vga"], "return () => m.disk.write(Uint8Array.of(65));");
const read = (folder, name) => readFileSync(join(folder, name), "utf8");

/** `"$@"` in the script is the CLI. */
const shellIn = (cwd, script) =>
  spawnSync("bash", ["-c", `set -o pipefail; ${script}`, "-", process.execPath, ...CLI], { cwd, encoding: "utf8" });

test("each output backs up another file of its name, and says nothing the second time", async () => {
  const commands = [
    [["export", "--out", "index.html"], ["index.html"]],
    [["pack", "--out", "dump.rom"], ["dump.rom"]],
    [
      ["run", "--out", ".", "--gif", "a.gif", "--disk", "notes"],
      ["notes", "vga-00001.png", "a.gif"],
    ],
  ];
  for (const [[command, ...flags], names] of commands) {
    const folder = scratch({ "game.ts": SAVER, ...Object.fromEntries(names.map((name) => [name, `my ${name}`])) });
    const run = () => retrocastIn(folder, command, "game.ts", ...flags);
    const [first, second] = [await run(), await run()];
    const said = names.map((name) => `Kept the earlier ${name} as ${name}.bak\n`).join("");
    assert.deepEqual([first.status, first.stderr, second.status, second.stderr], [0, said, 0, ""]);
    for (const name of names) assert.equal(read(folder, `${name}.bak`), `my ${name}`);
  }
});

test("a save is kept though its frame, or boot, then faults or hangs", async () => {
  const save = "m.disk.write(Uint8Array.of(65));";
  for (const body of [
    `${save} throw 1;`,
    `return () => { ${save} throw 1; };`,
    `return () => { ${save} for (;;); };`,
  ]) {
    const folder = scratch({ "game.ts": guestSource(["vga"], body) });
    const { status } = await retrocastIn(folder, "run", "game.ts", "--disk", "disk", "--timeout", 0.5);
    assert.deepEqual([status, read(folder, "disk")], [3, "A"]);
  }
});

test("the program is refused as its own disk", async () => {
  const folder = scratch({ "game.ts": SAVER });
  const { status, stderr } = await retrocastIn(folder, "run", "game.ts", "--disk", "./game.ts");
  assert.deepEqual([status, read(folder, "game.ts")], [2, SAVER]);
  assert.match(stderr, /it is the program/);
});

test("a project named like a bundled program is the one that runs, from outside it or inside", async () => {
  const [folder, home] = [scratch({ "hello/main.ts": guestSource(["console"], "return () => {};") }), process.cwd()];
  const machinesOf = async (name) => (await loadProgram(name)).machines.join();
  try {
    process.chdir(folder);
    assert.deepEqual([await machinesOf("hello"), await machinesOf("bundled:hello")], ["console", "vga,ti83,console"]);
    process.chdir("hello");
    assert.equal(await machinesOf("hello"), "console");
  } finally {
    process.chdir(home);
  }
});

testWith("bash")("compare gives its verdict though its reader has left", () => {
  const body = 'let n = 0; return () => { if (++n === 3000) m.probe("width", m.width); };';
  const folder = scratch({ "game.ts": guestSource(["vga", "ti83"], body) });
  const { status, stderr } = shellIn(folder, '"$@" compare game.ts --json --frames 3000 | head -n 1');
  assert.equal(status, 1);
  assert.match(stderr, /first differ at frame 3000/);
});

testWith("bash")("a last JSON line that does not fit its file is an error", () => {
  const folder = scratch({ "game.ts": guestSource(["vga"], 'return () => m.probe("x".repeat(500_000), 1);') });
  const { status, stderr } = shellIn(folder, 'ulimit -f 400; "$@" run game.ts --json --snap none >lines');
  assert.equal(status, 2);
  assert.match(stderr, /cannot write to standard output/);
});

test("a promise that slips past the sandbox and is rejected is the guest's fault", () => {
  const body = 'return () => { (() => {}).constructor("return async () => { throw 7; }")()(); };';
  const { status, stderr } = cliIn(scratch({ "game.ts": guestSource(["vga"], body) }), "run", "game.ts");
  assert.deepEqual([status, stderr], [3, "retrocast: a guest made a promise, and it was rejected: 7\n"]);
});

test("a run says which pictures beside its own are an earlier run's, and leaves them", async () => {
  const folder = scratch({ "game.ts": SAVER, "out/vga-00003.png": "", "out/ti83-00009.png": "" });
  writeFileSync(join(folder, "out/vga-00002.png"), "");
  const { stdout } = await retrocastIn(folder, "run", "game.ts", "--frames", 2, "--snap", "all");
  assert.match(stdout, /^out also holds 1 picture from an earlier run: vga-00003.png$/m);
  assert.equal(readdirSync(join(folder, "out")).length, 4);
});

test.run();
