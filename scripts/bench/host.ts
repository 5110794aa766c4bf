// The host around a guest: writing PNGs, starting up, and memory over a long run. Each runs the built CLI.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PNG } from "pngjs";
import { best, type Result } from "./measure.ts";

const DEMO = "roms/raycaster/keep.txt";
const SNAPPED_FRAMES = 4000;

function wallSeconds(action: () => void): number {
  const start = performance.now();
  action();
  return (performance.now() - start) / 1000;
}

const node = (...args: string[]): string => execFileSync(process.execPath, args, { encoding: "utf8" });
const runArguments = (frames: number, ...flags: string[]): string[] => [
  "dist/cli.js",
  "run",
  "raycaster",
  "--frames",
  `${frames}`,
  ...flags,
];

/** The whole process, start-up and emulation included, against pngjs doing nothing but encode every tenth picture. */
function snapRate(out: string): Result {
  const snapAll = runArguments(SNAPPED_FRAMES, "--input", DEMO, "--snap", "all", "--out", out);
  const ours =
    SNAPPED_FRAMES /
    best(3, () => {
      rmSync(out, { recursive: true, force: true });
      return wallSeconds(() => node(...snapAll));
    });
  const sample = readdirSync(out).filter((_, index) => index % 10 === 0);
  // Only size and pixels are passed on, so that pngjs writes with its defaults.
  const pictures = sample.map((name) => {
    const { width, height, data } = PNG.sync.read(readFileSync(join(out, name)));
    return { width, height, data } as PNG;
  });
  const theirs = pictures.length / best(3, () => wallSeconds(() => pictures.map((picture) => PNG.sync.write(picture))));
  const detail = `${ours.toFixed(0)} against ${theirs.toFixed(0)} frames a second`;
  return { name: "--snap all, to pngjs's default writer", detail, ratio: ours / theirs, atLeast: 5 };
}

function startUp(out: string): Result {
  const [ours, bare] = [runArguments(1, "--out", out), ["-e", "0"]].map((args) =>
    best(20, () => wallSeconds(() => node(...args))),
  );
  const detail = `${(ours * 1000).toFixed(0)} against ${(bare * 1000).toFixed(0)} ms`;
  return { name: "a one-frame run, to node -e 0", detail, ratio: ours / bare, atMost: 5 };
}

function memory(): Result {
  const reportPeak = 'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';
  const [short, long] = [1000, 100_000].map((frames) => {
    const output = node("--import", reportPeak, ...runArguments(frames, "--input", DEMO, "--snap", "none"));
    return Number(output.trim().split("\n").at(-1)) / 1024;
  });
  const detail = `${long.toFixed(0)} against ${short.toFixed(0)} MB resident at the peak`;
  return { name: "memory for 100,000 frames, to 1,000", detail, ratio: long / short, atMost: 1.25 };
}

export default async function host(): Promise<Result[]> {
  const out = mkdtempSync(join(tmpdir(), "retrocast-bench-"));
  try {
    return [snapRate(out), startUp(out), memory()];
  } finally {
    rmSync(out, { recursive: true, force: true });
  }
}
