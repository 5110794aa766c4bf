// The 486 against DOSBox's normal core, on the programs in i486/.
// Each side is a whole process, timed in CPU seconds on all its threads, less its time for a single pass.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { assemble, runInDosbox, runTimed } from "../cpu-vectors/dosbox.ts";
import { best, needPrograms, type Result, scratchFolder } from "./measure.ts";

/** Enough for each program to end. */
const FRAMES = 10_000;
const RUNS = 2;
const PROGRAM = "BENCH.COM";

/** With enough passes that DOSBox, too, takes well more than the noise of starting. */
const PROGRAMS = [
  { file: "loop.asm", name: "an integer loop", passes: 300 },
  { file: "texture.asm", name: "a texture mapper, in video memory", passes: 400 },
  { file: "fractal.asm", name: "an x87 loop", passes: 500 },
  { file: "calls.asm", name: "recursive calls", passes: 400 },
  { file: "patching.asm", name: "a loop that patches itself", passes: 500 },
  { file: "strings.asm", name: "strings in RAM", passes: 6000 },
  { file: "ports.asm", name: "polling the VGA", passes: 2000 },
  { file: "screen.asm", name: "REP STOS and MOVS to video memory", passes: 5000 },
  { file: "blur.asm", name: "reading video memory", passes: 300 },
  { file: "planes.asm", name: "a port write for each pixel", passes: 700 },
  { file: "unrolled.asm", name: "6,000 instructions in a row", passes: 20_000 },
  { file: "services.asm", name: "BIOS and mouse calls", passes: 5000 },
];

/** Returns a folder that holds the program. */
function build(file: string, passes: number): string {
  const folder = scratchFolder();
  assemble(fileURLToPath(new URL(`i486/${file}`, import.meta.url)), join(folder, PROGRAM), `-DPASSES=${passes}`);
  return folder;
}

function runInRetrocast(folder: string, program: string): number {
  const command = [process.execPath, resolve("dist/cli.js"), "run", program, "--frames", `${FRAMES}`];
  const seconds = runTimed(folder, ...command);
  assert.match(readFileSync(join(folder, "output.txt"), "utf8"), /exit/, "the program must end");
  return seconds;
}

function againstDosbox({ file, name, passes }: (typeof PROGRAMS)[number]): Result {
  const [short, long] = [build(file, 1), build(file, passes + 1)];
  const [ours, theirs] = [runInRetrocast, runInDosbox].map(
    (run) => best(RUNS, () => run(long, PROGRAM)) - run(short, PROGRAM),
  );
  const detail = `${passes} passes in ${ours.toFixed(2)} s, against ${theirs.toFixed(2)} s`;
  return { name: `the 486 on ${name}, to DOSBox`, detail, ratio: theirs / ours, atLeast: 1 };
}

export default async function i486(): Promise<Result[]> {
  needPrograms("dosbox", "nasm");
  return PROGRAMS.map(againstDosbox);
}
