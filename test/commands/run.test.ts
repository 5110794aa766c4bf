import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import { testWith } from "../outside-programs.ts";
import { CLI, guestSource, pngOf, readPng, retrocastIn, scratch } from "../support.ts";

const COUNTER = guestSource(
  ["vga", "console"],
  `let tick = 0;
  return () => {
    m.vram?.fill(++tick & 255, 0, 64000);
    m.work(tick * 66_000);
    m.probe("tick", tick * m.settings.step);
    if (m.settings.mood === "chatty") console.log("tick", { tick }, "\\x1b[2J");
    if (m.settings.mood === "fragile" && tick === 3) throw new Error("broke");
  };`,
  `settings: { mood: { about: "", choices: ["calm", "chatty", "fragile"] }, step: { about: "", default: 1, min: 1, max: 9 } },`,
);

async function run(...args) {
  const folder = scratch({ "game.ts": COUNTER, "keys.txt": "1-4 up" });
  const result = await retrocastIn(folder, "run", "game.ts", ...args);
  const out = join(folder, "out");
  return { ...result, out, files: existsSync(out) ? readdirSync(out) : [] };
}

test("by default it writes the last frame of the script, indexed, at the machine's size", async () => {
  const { status, stdout, files, out } = await run("--input", "keys.txt");
  assert.deepEqual([status, files], [0, ["vga-00004.png"]]);
  const { width, height, isIndexed, pixel } = readPng(join(out, files[0]));
  assert.deepEqual([width, height, isIndexed, pixel(319, 199)], [320, 200, true, [170, 0, 0]]);
  assert.match(stdout, /mean .* 165,000 +2\.50 ms +400 fps\nworst \(frame 4\) .* 4\.00 ms +250 fps/);
  assert.match(stdout, /Code is the meter's estimate/);
});

test("--snap takes a list, and --scale and --aspect enlarge", async () => {
  const { files, out } = await run("--frames", 9, "--snap", "1,3-4,last", "--scale", 2, "--aspect");
  assert.deepEqual(files, ["vga-00001.png", "vga-00003.png", "vga-00004.png", "vga-00009.png"]);
  const { width, height } = readPng(join(out, files[0]));
  assert.deepEqual([width, height], [640, 480]);
});

test("--size picks the console", async () => {
  const { files, out } = await run("--size", "7x5");
  assert.equal(readPng(join(out, "console-00001.png")).width, 7, files);
});

test("--json keeps standard output to itself, and logs stay text", async () => {
  const { stdout, stderr } = await run("--frames", 2, "--json", "--set", "MOOD=Chatty", "--set", "step=3", "--trace");
  const lines = stdout
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));
  assert.deepEqual(
    lines.map(({ machine, frame, cycles, probes }) => [machine, frame, cycles, probes.tick]),
    [
      ["vga", 1, 66000, 3],
      ["vga", 2, 132000, 6],
    ],
  );
  assert.notEqual(lines[0].hash, lines[1].hash);
  assert.ok(stderr.includes("[vga 2] tick { tick: 2 } \\u001b[2J"), stderr);
});

test("a fault exits 3 and keeps the frames before it", async () => {
  const { status, stderr, files } = await run("--frames", 5, "--snap", "all", "--set", "mood=fragile");
  assert.deepEqual(
    [status, stderr, files],
    [3, "retrocast: vga, frame 3: broke\n  in game.ts:9\n", ["vga-00001.png", "vga-00002.png"]],
  );
});

test("a budget names the first frame over it and exits 1", async () => {
  const over = await run("--frames", 5, "--budget", "3ms", "--budget", "1KB");
  assert.deepEqual(
    [over.status, over.stderr],
    [
      1,
      "vga, frame 4: 264,000 cycles (4.00 ms) are over the budget of 3ms\n  100.0%  frame (game.ts:6): 264,000 cycles\n",
    ],
  );
  assert.equal((await run("--frames", 5, "--budget", "vga:200fps")).status, 0);
  assert.match(
    (await retrocastIn(scratch(), "run", "hello", "--budget", "62KB")).stderr,
    /6\d,\d{3} bytes of RAM are over/,
  );
});

test("bad arguments exit 2 with the cause", async () => {
  const refusals = [
    [["--set", "mod=calm"], /unknown setting "mod"; did you mean "mood"/],
    [["--set", "step=10"], /from 1 to 9/],
    [["--machine", "ti83"], /does not run on ti83/],
    [["--snap", "7"], /past the run's last, 1; add --frames 7/],
    [["--frames", "0"], /--frames: expected a whole number/],
    [["--frmes", "2"], /Did you mean --frames/],
    [["--input", "nope.txt"], /nope.txt: no such file/],
    [["--out", "keys.txt/x"], /cannot write/],
    [["--level", "keys.txt"], /takes no --level/],
    [["--input", "kyes.txt"], /no such file; did you mean "keys.txt"/],
    [["--gif", "keys.txt"], /must end in .gif/],
  ];
  for (const [args, message] of refusals) {
    const { status, stderr } = await run(...args);
    assert.equal(status, 2, stderr);
    assert.match(stderr, message);
  }
  assert.match((await retrocastIn(scratch(), "run", "raycater")).stderr, /did you mean "raycaster"/);
});

test("a one-file guest gets a PNG into its ROM, in a folder with spaces and accents", async () => {
  const source = `import { openScreen } from "retrocast/lib";\n${guestSource(
    ["vga"],
    "const screen = openScreen(m, m.rom.palette); return () => { screen.sprite(m.rom.dot, 5, 6); screen.present(); };",
    'pack: (tools) => tools.sprites({ dot: "art\\\\DOT.png" }),',
  )}`;
  const folder = scratch({ "é t/game.ts": source, "é t/art/dot.png": pngOf(1, 1, () => [255, 130, 0]) });
  assert.equal((await retrocastIn(folder, "run", "é t/game.ts")).status, 0);
  assert.deepEqual(readPng(join(folder, "out/vga-00001.png")).pixel(5, 6), [255, 130, 0]);
});

test("--trace decodes the chosen frames only", async () => {
  const body = `let n = 0; return () => { n++;
    if (m.id === "ti83") return m.out(0x10, 0x8a + n);
    m.out(0x3c8, 14 + n); for (const value of [63, 0, 0]) m.out(0x3c9, value); while (m.in(0x3da) & 8); };`;
  const folder = scratch({ "game.ts": guestSource(["vga", "ti83"], body), "keys.txt": "2 use" });
  const { stdout } = await retrocastIn(
    folder,
    "compare",
    "game.ts",
    "--input",
    "keys.txt",
    "--frames",
    3,
    "--trace",
    2,
  );
  for (const text of ["DAC[16] = 63,0,0", "LCD row 12", "IRQ1 (keyboard)", "beam in retrace  (75 times)"])
    assert.ok(stdout.includes(text), stdout);
  assert.doesNotMatch(stdout, /DAC\[1[57]\]/);
});

test("--disk keeps what the guest saves, and a refused disk is left alone", async () => {
  const body = `const runs = m.ram.u8(1); m.disk.read(runs); if (runs[0] === 2) m.disk.refuse("worn out");
    return () => { runs[0]++; m.disk.write(runs); };`;
  const folder = scratch({ "game.ts": guestSource(["vga"], body) });
  const again = () => retrocastIn(folder, "run", "game.ts", "--disk", "save.bin");
  const results = [await again(), await again(), await again()];
  assert.deepEqual(
    results.map(({ status }) => status),
    [0, 0, 2],
  );
  assert.deepEqual(
    [results[2].stderr, [...readFileSync(join(folder, "save.bin"))]],
    ["retrocast: save.bin: worn out\n", [2]],
  );
});

testWith("bash")("a closed pipe ends a long run quietly", () => {
  const folder = scratch({ "game.ts": guestSource(["vga"], "return () => {};") });
  const script = 'set -o pipefail; "$@" run game.ts --json --frames 10000000 | head -n 1';
  const { status, stdout, stderr } = spawnSync("bash", ["-c", script, "-", process.execPath, ...CLI], {
    cwd: folder,
    encoding: "utf8",
  });
  assert.deepEqual([status, JSON.parse(stdout).frame, stderr], [0, 1, ""]);
});

test("Ctrl-C leaves only whole files, and an earlier GIF as it was", async () => {
  const folder = scratch({ "game.ts": COUNTER, "out/all.gif": "earlier" });
  const args = [...CLI, "run", "game.ts", "--frames", "1000000", "--snap", "all", "--json", "--gif", "out/all.gif"];
  const child = spawn(process.execPath, args, { cwd: folder, stdio: ["ignore", "pipe", "ignore"], timeout: 30_000 });
  await once(child.stdout, "data");
  child.stdout.resume();
  child.kill("SIGINT");
  assert.deepEqual(await once(child, "exit"), [130, null]);
  assert.equal(readFileSync(join(folder, "out/all.gif"), "utf8"), "earlier");
  for (const name of readdirSync(join(folder, "out"))) {
    if (name !== "all.gif") assert.equal(readPng(join(folder, "out", name)).width, 320);
  }
});

test("Ctrl-C ends a run that is waiting for its reader", async () => {
  const folder = scratch({ "game.ts": guestSource(["ti83"], 'return () => m.probe("x".repeat(2_000_000), 1);') });
  const args = [...CLI, "run", "game.ts", "--frames", "1000000", "--json"];
  const child = spawn(process.execPath, args, { cwd: folder, stdio: ["ignore", "pipe", "ignore"], timeout: 30_000 });
  // Nothing is read, and the first line is more than the pipe holds.
  await once(child.stdout, "readable");
  child.kill("SIGINT");
  assert.deepEqual(await once(child, "exit"), [130, null]);
  child.stdout.destroy();
});

test.run();
