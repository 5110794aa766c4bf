// Follows the tutorials: saves or applies each block that names a file, runs each command, and looks for each output.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import { loadProgram } from "../../src/index.ts";
import { testWith } from "../outside-programs.ts";
import { retrocastIn, scratch } from "../support.ts";

/** `npm start` stays running, so it is stopped once its page has been fetched. */
async function fetchStartedPage(cwd) {
  const server = spawn("npm", ["--silent", "start", "--", "--port", "0"], { cwd, detached: true });
  try {
    const [line] = await once(server.stdout, "data");
    return await (await fetch(/http:\S+/.exec(line)[0])).text();
  } finally {
    process.kill(-server.pid);
  }
}

/** Replaces the lines that a diff keeps or removes, which must stand in the file once. */
function applyDiff(file, diff) {
  const without = (sign) => diff.replace(new RegExp(`^[${sign}].*\n`, "gm"), "").replace(/^./gm, "");
  const parts = readFileSync(file, "utf8").split(without("+"));
  assert.equal(parts.length, 2, diff);
  writeFileSync(file, parts.join(without("-")));
}

function runProgram(cwd, program, words) {
  const { status, stdout, stderr } = spawnSync(program, words, { cwd, encoding: "utf8" });
  return { status, printed: stdout + stderr };
}

/** Runs a line as a shell would, but npm's scripts and retrocast in this process. */
async function runLine(cwd, line) {
  let [status, printed] = [0, ""];
  for (const command of line.split(" && ")) {
    if (status !== 0) break;
    const script = /^npm (?:run (?:--silent )?(\w+)|(test))$/.exec(command)?.findLast(Boolean);
    const [program, ...words] = command.replace(/^node retrocast\.js/, "retrocast").split(" ");
    let result: { status: number; printed?: string; stdout?: string; stderr?: string };
    if (script)
      result = await runLine(cwd, JSON.parse(readFileSync(join(cwd, "package.json"), "utf8")).scripts[script]);
    else if (program === "retrocast") result = await retrocastIn(cwd, ...words);
    else result = runProgram(cwd, program, words);
    status = result.status;
    printed += result.printed ?? result.stdout + result.stderr;
  }
  return { status, printed };
}

const STATUS = { "": 0, fails: 1, faults: 3 };

/** Returns the folder that it ends in. */
async function follow(page) {
  let [cwd, output] = [scratch(), ""];
  const tested = new Set();
  const blocks = readFileSync(page, "utf8").matchAll(/^```(\w+) ?(.*)\n([^`][\s\S]*?)^```$/gm);
  for (const [, language, note, body] of blocks) {
    if (language === "diff") applyDiff(join(cwd, note.slice("file=".length)), body);
    else if (note.startsWith("file=")) writeFileSync(join(cwd, note.slice("file=".length)), body);
    else if (language === "text") assert.ok(output.includes(body.trim()), `expected ${body} in ${output}`);
    else {
      for (const line of body.trim().split("\n")) {
        if (line.startsWith("cd ")) cwd = join(cwd, line.slice("cd ".length));
        else if (line === "npm start") assert.match(await fetchStartedPage(cwd), /^<!doctype html>/);
        else {
          // Each project's first test goes through the real npm and the project's own launcher.
          const isFirstTest = line === "npm test" && !tested.has(cwd);
          if (isFirstTest) tested.add(cwd);
          const { status, printed } = isFirstTest ? runProgram(cwd, "npm", ["test"]) : await runLine(cwd, line);
          output = printed;
          assert.equal(status, STATUS[note], `${line}\n${output}`);
        }
      }
    }
  }

  return cwd;
}

test("the tutorial works as written", async () => {
  const cwd = await follow("docs/tutorial.md");
  const game = await loadProgram(cwd);
  const script = readFileSync(join(cwd, "input.txt"), "utf8");
  for (const machine of ["vga", "ti83"]) {
    const { number, probes } = game.boot(machine).play(script);
    assert.deepEqual([number, probes.score], [90, 2]);
  }
});

testWith("pasmo", "nasm")("the assembly tutorial works as written", () => follow("docs/assembly-tutorial.md"));

test.run();
