import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { test } from "uvu";
import { scratch } from "./support.ts";

function runTestsIn(folder, ...flags) {
  symlinkSync(resolve("node_modules"), join(folder, "node_modules"));
  const args = ["--import", "tsx", resolve("scripts/test.ts"), ...flags];
  return spawnSync(process.execPath, args, { cwd: folder, encoding: "utf8" });
}

test("the test command fails on everything that uvu lets pass", () => {
  const sources = {
    good: 'test("a", () => {}); test.run();',
    hook: 'test.before(() => { throw new Error("x"); }); test("a", () => {}); test.run();',
    string: 'test("a", () => { throw "x"; }); test.run();',
    skip: 'test.skip("a", () => {}); test("b", () => {}); test.run();',
    exit: 'test("a", () => process.exit(0)); test.run();',
    stuck: 'test("a", () => new Promise(() => process.channel.unref())); test.run();',
    trace: 'type Erased = 1;\n\ntest("a", () => {\nthrow new Error("x"); }); test.run();',
    unawaited: 'test("a", () => void Promise.reject(new Error("x"))); test.run();',
    unrun: 'test("a", () => {});',
    only: `test${".only"}("a", () => {}); test("b", () => {}); test.run();`,
  };
  const files = Object.entries(sources).map(([name, code]) => [
    `test/${name}.test.ts`,
    `import { test } from "uvu";\n${code}`,
  ]);
  const folder = scratch({ ...Object.fromEntries(files), "package.json": '{ "type": "module" }' });
  const { status, stdout } = runTestsIn(folder);
  assert.equal(status, 1);
  assert.deepEqual([...stdout.matchAll(/^FAIL test.(\w+)/gm)].map((match) => match[1]).sort(), [
    "exit",
    "hook",
    "only",
    "skip",
    "string",
    "stuck",
    "trace",
    "unawaited",
    "unrun",
  ]);
  assert.match(stdout, /^ok +test.good/m);
  assert.match(stdout, /test.trace\.test\.ts:5:/, "a stack trace gives the line of the source");
  assert.match(stdout, /\n4 passed, 9 failed, 2 skipped\n$/);
});

test("it fails, and runs no test, if the lint or the build does", () => {
  const folder = scratch({
    "test/good.test.ts": 'import { test } from "uvu"; test("a", () => {}); test.run();',
    "package.json": JSON.stringify({ type: "module", scripts: { build: "exit 0", lint: "exit 1" } }),
  });
  const { status, stdout } = runTestsIn(folder, "--lint-and-build");
  assert.deepEqual([status, stdout.trim().split("\n").sort()], [1, ["FAIL npm run lint", "ok   npm run build"]]);
});

test.run();
