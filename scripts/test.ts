// Runs the uvu tests, each file in its own process, and closes the ways in which uvu exits 0 on a failure:
// a hook that throws, a thrown string, a suite that is never run, a forgotten `.only`, and a hang.
// Arguments narrow the run to files whose path holds one of them.

import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { stripVTControlCharacters } from "node:util";

const SECONDS_PER_FILE = 300;

interface Outcome {
  passed: number;
  skipped: number;
  problem?: string;
  output: string;
}

function sourceProblem(source: string): string | undefined {
  if (/\.only\(/.test(source)) return "it has a .only";
  const suites = [...source.matchAll(/const (\w+) = suite\(/g)].map((match) => match[1]);
  if (/^\s*test\(/m.test(source)) suites.push("test");
  const unrun = suites.find((name) => !source.includes(`${name}.run()`));
  return unrun && `it never calls ${unrun}.run()`;
}

function runFile(file: string): Promise<Outcome> {
  return new Promise((resolve) => {
    const options = { timeout: SECONDS_PER_FILE * 1000, killSignal: "SIGKILL" as const, maxBuffer: 1 << 26 };
    execFile(process.execPath, ["--import", "tsx", file], options, (error, stdout, stderr) => {
      const output = stripVTControlCharacters(stdout + stderr);
      const count = (label: string): number => Number(output.match(new RegExp(`^ +${label}: +(\\d+)`, "m"))?.[1] ?? 0);
      const [total, passed, skipped] = [count("Total"), count("Passed"), count("Skipped")];
      let problem = sourceProblem(readFileSync(file, "utf8"));
      if (error?.killed) problem ??= `it ran for over ${SECONDS_PER_FILE} s`;
      if (error || passed !== total) problem ??= `${passed} of ${total} tests passed`;
      if (total + skipped === 0) problem ??= "it ran no test";
      resolve({ passed, skipped, problem, output });
    });
  });
}

const filters = process.argv.slice(2);
const queue = readdirSync("test", { recursive: true, encoding: "utf8" })
  .map((name) => join("test", name))
  .filter((file) => file.endsWith(".test.ts") && (filters.length === 0 || filters.some((part) => file.includes(part))))
  .sort();
const totals = { passed: 0, failed: 0, skipped: 0 };

async function work(): Promise<void> {
  for (let file = queue.shift(); file; file = queue.shift()) {
    const { passed, skipped, problem, output } = await runFile(file);
    totals.passed += passed;
    totals.skipped += skipped;
    if (problem) totals.failed++;
    console.log(problem ? `FAIL ${file}: ${problem}\n${output}` : `ok   ${file} (${passed})`);
    for (const notice of output.match(/SKIPPED.*/g) ?? []) console.log(`     ${notice}`);
  }
}

await Promise.all(Array.from({ length: Math.min(availableParallelism(), 4) }, work));
console.log(`${totals.passed} passed, ${totals.failed} failed, ${totals.skipped} skipped`);
process.exitCode = totals.failed === 0 && totals.passed > 0 ? 0 : 1;
