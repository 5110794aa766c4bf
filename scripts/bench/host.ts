// The host around a guest: writing PNGs, starting up, and memory over a long run. Each runs the built command.

import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { best, measureCli, type Result, scratchFolder, wallSeconds } from "./measure.ts";

const secondsOfNode = (...args: string[]): number => wallSeconds(() => execFileSync(process.execPath, args));

/** The whole process, start-up and emulation included, against pngjs doing nothing but encode every tenth picture. */
function snapRate(): Result {
  let out = "";
  const seconds = best(3, () => {
    out = scratchFolder();
    return secondsOfNode("dist/cli.js", "run", "raycaster", "--snap", "all", "--out", out);
  });
  const names = readdirSync(out);
  // Only size and pixels are passed on, so that pngjs writes with its defaults.
  const pictures = names
    .filter((_, index) => index % 10 === 0)
    .map((name) => {
      const { width, height, data } = PNG.sync.read(readFileSync(join(out, name)));
      return { width, height, data } as PNG;
    });
  const ours = names.length / seconds;
  const theirs = pictures.length / best(3, () => wallSeconds(() => pictures.map((picture) => PNG.sync.write(picture))));
  const detail = `${ours.toFixed(0)} against ${theirs.toFixed(0)} frames a second`;
  return { name: "--snap all, to pngjs's default writer", detail, ratio: ours / theirs, atLeast: 5 };
}

function startUp(program: string): Result {
  const run = ["dist/cli.js", "run", program, "--frames", "1", "--out", scratchFolder()];
  const [ours, bare] = [run, ["-e", "0"]].map((args) => best(10, () => secondsOfNode(...args)));
  const detail = `${(ours * 1000).toFixed(0)} against ${(bare * 1000).toFixed(0)} ms`;
  return { name: `one frame of ${program}, to node -e 0`, detail, ratio: ours / bare, atMost: 5 };
}

function memory(): Result {
  const script = join(scratchFolder(), "circles.txt");
  writeFileSync(script, "1-100000 up right");
  const [short, long] = ["1000", "100000"].map(
    (frames) => measureCli("run", "raycaster", "--input", script, "--frames", frames, "--snap", "none").megabytes,
  );
  const detail = `${long.toFixed(0)} against ${short.toFixed(0)} MB resident at the peak`;
  return { name: "memory for 100,000 frames, to 1,000", detail, ratio: long / short, atMost: 1.25 };
}

export default async function host(): Promise<Result[]> {
  return [snapRate(), ...["raycaster", "tileworld", "scene"].map(startUp), memory()];
}
