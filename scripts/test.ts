// Runs the uvu tests, and closes the ways in which uvu exits 0 on a failure: a hook that throws, a thrown string,
// a suite that is never run, a forgotten `.only` or `await`, a skip that gives no reason, and a hang.
// Arguments narrow the run to files whose path holds one of them. With --no-skips, a skipped test is a failure.
// With --lint-and-build, as in `npm test`, those two come first, side by side.

import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, resolve, sep } from "node:path";
import { parseArgs } from "node:util";
import { compile } from "./test/compile.ts";
import { passes } from "./test/npm-script.ts";
import { TestProcess } from "./test/test-process.ts";

/** The compiled tests import packages, so they must be below a folder that has them. */
const CACHE = resolve("node_modules/.cache");
const MOST_CORES = 4;
/** V8 slows as a process's code meets ever more kinds of object, and for good once a built-in prototype has changed. */
const FILES_PER_PROCESS = 40;
const CHANGES_BUILT_INS = /\b(Array|Object)\.prototype\b/;
const IN_BROWSER = /^test\/play\/page\//;
/** These files wait for terminals and servers. They have a lane of their own, so that they leave no core idle. */
const WAITS = /^test\/(play\/terminal|commands)\/|terminal\.test/;

const { values: flags, positionals: filters } = parseArgs({
  options: { "no-skips": { type: "boolean" }, "lint-and-build": { type: "boolean" } },
  allowPositionals: true,
});

function sourceProblem(source: string): string | undefined {
  if (/\.only\(/.test(source)) return "it has a .only";
  const suites = [...source.matchAll(/const (\w+) = suite\(/g)].map((match) => match[1]);
  if (/^\s*test\(/m.test(source)) suites.push("test");
  const unrun = suites.find((name) => !source.includes(`${name}.run()`));
  return unrun && `it never calls ${unrun}.run()`;
}

function readReport(output: string) {
  const count = (label: string): number => Number(output.match(new RegExp(`^ +${label}: +(\\d+)`, "m"))?.[1] ?? 0);
  const [total, passed, skipped] = [count("Total"), count("Passed"), count("Skipped")];
  const notices = output.match(/SKIPPED.*/g) ?? [];
  let problem: string | undefined;
  if (passed !== total) problem = `${passed} of ${total} tests passed`;
  else if (total + skipped === 0) problem = "it ran no test";
  else if (skipped > 0 && notices.length === 0) problem = "it skips a test without saying why";
  else if (notices.length > 0 && flags["no-skips"]) problem = "it skips a test";
  return { passed, skipped, notices, problem };
}

const files = readdirSync("test", { recursive: true, encoding: "utf8" })
  .map((name) => `test/${name.replaceAll(sep, "/")}`)
  .filter((file) => file.endsWith(".test.ts") && (filters.length === 0 || filters.some((part) => file.includes(part))))
  .sort();
const browserFiles = files.filter((file) => IN_BROWSER.test(file));
const waitingFiles = files.filter((file) => WAITS.test(file));
const busyFiles = files.filter((file) => !IN_BROWSER.test(file) && !WAITS.test(file));
const totals = { passed: 0, failed: 0, skipped: 0 };

mkdirSync(CACHE, { recursive: true });
const folder = realpathSync(mkdtempSync(join(CACHE, "tests-")));
process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
process.on("SIGINT", () => process.exit(130));
// Each Node process would read these certificates as it starts, and no test leaves this computer.
delete process.env.NODE_EXTRA_CA_CERTS;
// The build is the longest step, and can use little more than one core.
const steps = flags["lint-and-build"] ? [passes("build", { isUrgent: true }), passes("lint", { isUrgent: false })] : [];
const [compiled, ...outcomes] = await Promise.all([compile(files, folder), ...steps]);
if (outcomes.includes(false)) process.exit(1);

/** A lane runs one file at a time, for as long as `next` has one. */
async function work(next: () => string | undefined, lane: number): Promise<void> {
  let runner: TestProcess | undefined;
  for (let file = next(); file; file = next()) {
    // A page that has to wait for a core plays on, and so costs more.
    runner ??= new TestProcess(join(folder, `${lane}.log`), { isUrgent: IN_BROWSER.test(file) });
    const start = performance.now();
    const { output, crash } = await runner.run(compiled(file));
    const seconds = ((performance.now() - start) / 1000).toFixed(1);
    const { passed, skipped, notices, ...report } = readReport(output);
    const source = readFileSync(file, "utf8");
    const problem = sourceProblem(source) ?? crash ?? report.problem;
    totals.passed += passed;
    totals.skipped += skipped;
    if (problem) {
      totals.failed++;
      console.log(`FAIL ${file}: ${problem}\n${output}`);
    } else console.log([`ok   ${file} (${passed} in ${seconds} s)`, ...notices].join("\n     "));
    // What a failed file leaves behind must not fail the next.
    if (problem || CHANGES_BUILT_INS.test(source) || runner.filesRun === FILES_PER_PROCESS) {
      await runner.stop();
      runner = undefined;
    }
  }
  await runner?.stop();
}

// The cores' lanes work from both ends of the list, so that each meets code that it has run, and then help the other two.
const coreLanes = Array.from(
  { length: Math.min(availableParallelism(), MOST_CORES) },
  (_, core) => () =>
    (core % 2 === 0 ? busyFiles.shift() : busyFiles.pop()) ?? waitingFiles.shift() ?? browserFiles.pop(),
);
// The terminal's files go first in their lane: they start many processes, which costs least while their own is small.
await Promise.all([() => browserFiles.shift(), () => waitingFiles.pop(), ...coreLanes].map(work));
console.log(`${totals.passed} passed, ${totals.failed} failed, ${totals.skipped} skipped`);
process.exitCode = totals.failed === 0 && totals.passed > 0 ? 0 : 1;
