// Keeps V8's bytecode for the built command's chunks. V8 compiles a function when it is first called, so this first
// runs each kind of guest. The build gives it a process of its own, since it runs the command.

import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { bytecodeFile, loadChunk, loadedChunks } from "../src/chunks.ts";
import type { runCli } from "../src/commands/program.ts";
import { writeWhole } from "../src/files/write.ts";
import { familyOf } from "../src/rom/binary.ts";

const binaries = readdirSync("programs", { recursive: true, encoding: "utf8" }).filter(familyOf);
const RUNS = [
  ...["vga", "ti83", "console"].map((machine) => ["hello", "--machine", machine]),
  ["programs/hello/main.ts", "--json"],
  ["template"],
  ["raycaster"],
  ...binaries.map((binary) => [join("programs", binary)]),
];

const command = (await loadChunk("program.js")) as { runCli: typeof runCli };
const out = mkdtempSync(join(tmpdir(), "retrocast-build-"));
try {
  for (const run of RUNS) {
    const status = await command.runCli(["run", ...run, "--frames", "3", "--out", out]);
    if (status !== 0) throw new Error(`run ${run.join(" ")} ended with status ${status}`);
  }
} finally {
  rmSync(out, { recursive: true });
}
for (const [name, { script }] of loadedChunks) writeWhole(bytecodeFile(name), script.createCachedData());
