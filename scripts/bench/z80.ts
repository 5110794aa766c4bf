// The Z80 core against libz80ex, on C routines compiled by SDCC and on some loops, with a timer interrupt. Both cores must
// end in the same place after the same number of T-states. Then a whole calculator, against real time.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { TYPE, withSizeWord } from "../../machines/firmware/link-file/variable.ts";
import { writeLinkFile } from "../../machines/firmware/link-file/write.ts";
import { FRAMES_PER_SECOND } from "../../machines/parts/board.ts";
import { sourceOf } from "../meter/routines.ts";
import { MissingBaseline, needPrograms, type Result, scratchFolder } from "./measure.ts";

interface Timing {
  seconds: number;
  end: number[];
}

const SOURCES = fileURLToPath(new URL("z80", import.meta.url));
/** Some of the routines that the meter is fitted to. */
const KERNELS = ["blit", "collide", "digits", "fire", "lines", "orbit", "project", "sieve", "sort", "wide"];
/** In z80/loops/. */
const LOOPS = {
  calls: "recursive calls",
  patching: "a loop that patches itself",
  blocks: "LDIR and CPIR",
  ports: "a loop of port accesses",
};
const CYCLES = 600e6;
/** 120 Hz at 6 MHz. */
const TIMER_PERIOD = 50_000;
const RUNS = 2;

function output(program: string, ...args: unknown[]) {
  return JSON.parse(execFileSync(program, args.map(String), { encoding: "utf8" }));
}

/** Returns the path of the memory image. */
function compile(name: string, folder: string): string {
  const layout = ["--no-std-crt0", "--code-loc", "0x100", "--data-loc", "0x8000"];
  const run = (program: string, ...args: string[]) => execFileSync(program, args, { cwd: folder, encoding: "utf8" });
  run("sdasz80", "-o", "start.rel", join(SOURCES, "start.s"));
  if (name in LOOPS) run("sdasz80", "-o", `${name}.rel`, join(SOURCES, "loops", `${name}.s`));
  else run("sdcc", "-mz80", "--opt-code-speed", "-c", sourceOf(name, "c"));
  run("sdcc", "-mz80", ...layout, "start.rel", `${name}.rel`, "-o", `${name}.ihx`);
  run("makebin", `${name}.ihx`, `${name}.bin`);
  return join(folder, `${name}.bin`);
}

function againstLibz80ex(): Result[] {
  const folder = scratchFolder();
  const images = [...KERNELS, ...Object.keys(LOOPS)].map((name) => compile(name, folder));
  const [baseline, timer] = [join(folder, "baseline"), join(folder, "timer.mjs")];
  execFileSync("cc", ["-O2", join(SOURCES, "baseline.c"), "-l:libz80ex.a", "-o", baseline]);
  buildSync({
    entryPoints: [join(SOURCES, "timer.ts")],
    outfile: timer,
    bundle: true,
    platform: "node",
    format: "esm",
    target: "node20",
  });

  const runs = Array.from({ length: RUNS }, (): Timing[][] => [
    output(process.execPath, timer, CYCLES, TIMER_PERIOD, ...images),
    images.map((image) => output(baseline, image, CYCLES, TIMER_PERIOD)),
  ]);
  const [ourEnds, theirEnds] = runs[0].map((timings) => timings.map(({ end }) => end));
  assert.deepEqual(ourEnds, theirEnds);

  const [ours, theirs] = [0, 1].map((core) =>
    images.map((_, image) => Math.min(...runs.map((run) => run[core][image].seconds))),
  );
  const resultFor = (name: string, first: number, count: number): Result => {
    const [ourSpeed, theirSpeed] = [ours, theirs].map(
      (times) => (CYCLES * count) / times.slice(first, first + count).reduce((sum, time) => sum + time) / 1e6,
    );
    const detail = `${Math.round(ourSpeed)} MHz; libz80ex ${Math.round(theirSpeed)} MHz`;
    return { name: `the Z80 on ${name}, to libz80ex`, detail, ratio: ourSpeed / theirSpeed, atLeast: 0.7 };
  };
  const kernels = resultFor("compiled C", 0, KERNELS.length);
  const each = KERNELS.map((kernel, index) => `${kernel} ${(theirs[index] / ours[index]).toFixed(2)}`);
  return [
    { ...kernels, detail: `${kernels.detail} (${each.join(", ")})` },
    ...Object.values(LOOPS).map((name, index) => resultFor(name, KERNELS.length + index, 1)),
  ];
}

/** Under the OS's interrupt, it counts in memory, reads the keypad, and writes to the LCD at a safe pace. */
const BUSY_LOOP = [
  "bb6d",
  "21 4093 0600", // start: ld hl,9340h; ld b,0
  "34 23 10fc", //   count: inc (hl); inc hl; djnz count
  "3efe d301 db01", //      ld a,0FEh; out (1),a; in a,(1)
  "7d d311", //             ld a,l; out (11h),a
  "18ec", //                jr start
];
const BOARD_SECONDS = 120;

/** Prints the seconds of CPU. */
const RUNNER = `
  import { loadProgram } from ${JSON.stringify(new URL("../../dist/index.js", import.meta.url).href)};
  const calculator = (await loadProgram(process.argv[1])).boot("ti83plus");
  const before = process.cpuUsage();
  calculator.step(${BOARD_SECONDS * FRAMES_PER_SECOND});
  const { user, system } = process.cpuUsage(before);
  console.log((user + system) / 1e6);`;

function againstRealTime(): Result {
  const file = join(scratchFolder(), "busy.8xp");
  const data = withSizeWord(Buffer.from(BUSY_LOOP.join("").replaceAll(" ", ""), "hex"));
  writeFileSync(
    file,
    writeLinkFile("ti83plus", [{ type: TYPE.protectedProgram, name: "BUSY", data, archived: false }]),
  );
  const seconds = output(process.execPath, "--input-type=module", "-e", RUNNER, file);
  return {
    name: "a busy calculator program, to real time",
    detail: `${BOARD_SECONDS} s of board time in ${seconds.toFixed(2)} s, warming up included`,
    ratio: BOARD_SECONDS / seconds,
    atLeast: 60,
  };
}

export default async function z80(): Promise<Result[]> {
  needPrograms("cc", "sdcc");
  // The compiler gives back the bare name of a library that it cannot find.
  if (!isAbsolute(execFileSync("cc", ["-print-file-name=libz80ex.a"], { encoding: "utf8" })))
    throw new MissingBaseline("it needs libz80ex-dev");
  return [...againstLibz80ex(), againstRealTime()];
}
