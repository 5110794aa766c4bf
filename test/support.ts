// Helpers that the tests share.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { constants, mkdirSync, mkdtempSync, readFileSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { PNG } from "pngjs";
import { runCli } from "../src/commands/program.ts";
import { capturingOutput } from "../src/commands/shared/output.ts";
import { InputError } from "../src/common/errors.ts";
import { createMachine } from "../src/guests/script/machines.ts";

const ROOT = process.cwd();

/** Node's arguments to start the CLI: the build under `npm test`, which has just made it, and else the source. */
export const CLI =
  process.env.npm_lifecycle_event === "test"
    ? [resolve("dist/cli.js")]
    : ["--import", import.meta.resolve("tsx"), resolve("src/cli.ts")];

/** Runs the CLI in a process of its own. Unless the test is about that process, `retrocastIn` is far quicker. */
export function cliIn(cwd, ...args) {
  const env = { ...process.env, TSX_TSCONFIG_PATH: resolve("tsconfig.json") };
  const { status, stdout, stderr } = spawnSync(process.execPath, [...CLI, ...args.map(String)], {
    cwd,
    env,
    encoding: "utf8",
    maxBuffer: 1 << 28,
  });
  return { status, stdout, stderr };
}

let isCommandRunning = false;

/** Runs a command in this process, with `folder` as the current one until it ends. */
export async function retrocastIn(folder, ...args) {
  assert.ok(!isCommandRunning, "an earlier command was not awaited");
  let status: number;
  process.chdir(folder);
  isCommandRunning = true;
  try {
    const printed = await capturingOutput(async () => {
      status = await runCli(args.map(String));
    });
    return { status, ...printed };
  } finally {
    isCommandRunning = false;
    process.chdir(ROOT);
    process.exitCode = undefined;
  }
}

export function retrocast(...args) {
  return retrocastIn(ROOT, ...args);
}

const scratchRoot = mkdtempSync(join(tmpdir(), "retrocast-test-"));
process.on("exit", () => rmSync(scratchRoot, { recursive: true, force: true }));

/** A temporary folder holding these files. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(scratchRoot, "t"));
  for (const [name, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), contents);
  }
  return folder;
}

/** For a fuzzer, which saves one file many times. Linux's ext4 sends a file to the disk at once if it was emptied. */
export function replaceFile(path, contents) {
  writeFileSync(path, contents, { flag: constants.O_WRONLY | constants.O_CREAT });
  truncateSync(path, Buffer.byteLength(contents));
}

/** A guest whose boot function has this body, starting on line 3. */
export function guestSource(machines, body, declarations = "") {
  return `import { defineProgram } from "retrocast/guest";
export default defineProgram({ machines: ${JSON.stringify(machines)}, ${declarations} boot(m) {
${body}
} });`;
}

/** The path of such a guest, saved as game.ts. */
export function guestFile(machines, body, declarations = "") {
  return join(scratch({ "game.ts": guestSource(machines, body, declarations) }), "game.ts");
}

/** `paint(x, y)` gives `[r, g, b]` or `[r, g, b, a]`. */
export function pngOf(width, height, paint) {
  const png = new PNG({ width, height });
  // Choosing each row's filter is slow, so only small pictures exercise the reader's filters.
  const filterType = width * height > 64 * 64 ? 0 : -1;
  for (let at = 0; at < width * height; at++) {
    png.data[at * 4 + 3] = 255;
    png.data.set(paint(at % width, Math.floor(at / width)), at * 4);
  }
  return PNG.sync.write(png, { filterType });
}

/** Decodes with pngjs, not with the code under test. */
export function readPng(file) {
  const { width, height, data, colorType } = PNG.sync.read(readFileSync(file));
  const pixel = (x, y) => [...data.subarray((y * width + x) * 4, (y * width + x) * 4 + 3)];
  return { width, height, data, pixel, isIndexed: colorType === 3 };
}

/** An `m` with no guest, for testing devices and guest modules directly. It carries its board, mistakes and probes. */
export function bareMachine(id, options = {}) {
  const [mistakes, probes] = [[], {}];
  const probe = (name, value) => Object.assign(probes, { [name]: value });
  const { board, m } = createMachine(id, {
    onMistake: (kind, message) => mistakes.push({ kind, message }),
    probe,
    ...options,
  });
  return Object.assign(m, { board, mistakes, probes });
}

/** For fuzzing: the `InputError` that `action` throws, if it throws. Any other error fails the test. */
export function refusalOf(action) {
  try {
    action();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
  return undefined;
}

/** Compares numbers, or lists of them. */
export function assertNear(actual, expected, tolerance = 1e-9) {
  const [found, wanted] = [[actual].flat(), [expected].flat()];
  assert.ok(
    wanted.every((value, at) => Math.abs(found[at] - value) <= tolerance),
    `${found} is not ${wanted}`,
  );
}

/** Runs `check` against a folder of goldens. UPDATE_GOLDENS=1 rewrites them instead. */
export async function expectGoldens(program, folder, ...flags) {
  const update = process.env.UPDATE_GOLDENS ? ["--update"] : [];
  const { status, stdout, stderr } = await retrocast(
    "check",
    program,
    "--golden",
    folder,
    "--out",
    join("out", program),
    ...flags,
    ...update,
  );
  assert.equal(status, 0, stdout + stderr);
}
