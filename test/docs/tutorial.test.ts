// Follows docs/tutorial.md: saves each block that names a file, runs each command, and looks for each output.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import { loadProgram } from "../../src/index.ts";
import { cliIn, scratch } from "../support.ts";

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

test("the tutorial works as written", async () => {
  let [cwd, output] = [scratch(), ""];
  const blocks = readFileSync("docs/tutorial.md", "utf8").matchAll(/^```(\w+) ?(.*)\n([^`][\s\S]*?)^```$/gm);
  for (const [, language, note, body] of blocks) {
    if (note.startsWith("file=")) writeFileSync(join(cwd, note.slice("file=".length)), body);
    else if (language === "text") assert.ok(output.includes(body.trim()), `expected ${body} in ${output}`);
    else {
      for (const line of body.trim().split("\n")) {
        const [command, ...words] = line.split(" ");
        if (command === "cd") cwd = join(cwd, words[0]);
        else if (line === "npm start") assert.match(await fetchStartedPage(cwd), /^<!doctype html>/);
        else {
          const { status, stdout, stderr } =
            command === "retrocast" ? cliIn(cwd, ...words) : spawnSync(command, words, { cwd, encoding: "utf8" });
          output = stdout + stderr;
          assert.equal(status, note === "fails" ? 1 : 0, `${line}\n${output}`);
        }
      }
    }
  }

  const game = await loadProgram(cwd);
  const script = readFileSync(join(cwd, "input.txt"), "utf8");
  for (const machine of ["vga", "ti83"]) {
    const { number, probes } = game.boot(machine).play(script);
    assert.deepEqual([number, probes.score], [90, 2]);
  }
});

test.run();
