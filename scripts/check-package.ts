// Installs retrocast as a user would, from a tarball and from this repository's git URL, and tries it there.
// It needs the package registry, so it is not part of `npm test`.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const TYPED_USE = `
import { type Frame, loadProgram } from "retrocast";
const frame: Frame = (await loadProgram("hello")).boot("ti83").step(3);
// @ts-expect-error: the types know the machines
export const wrong = async () => (await loadProgram("hello")).boot("amiga");
console.log(frame.number);
`;

const scratch = mkdtempSync(join(tmpdir(), "retrocast-package-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));
const tsc = resolve("node_modules/typescript/bin/tsc");

const run = (cwd: string, command: string, ...args: string[]): string =>
  execFileSync(command, args, { cwd, encoding: "utf8", stdio: ["ignore", "pipe", "pipe"] });

function tryInstalled(name: string, source: string): void {
  const folder = join(scratch, `${name} café`);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  run(folder, "npm", "install", "--prefer-offline", source);
  const retrocast = (...args: string[]): string => run(folder, "node_modules/.bin/retrocast", ...args);

  const shipped = readdirSync(join(folder, "node_modules/retrocast"));
  assert.deepEqual(
    shipped.filter((entry) => /^(test|scripts|\.)/.test(entry)),
    [],
  );

  assert.match(retrocast("compare", "raycaster"), /agree on every probe/);
  assert.ok(existsSync(join(folder, "out/compare.png")));
  // A level named by its path is packed from the shipped sources.
  retrocast("run", "raycaster", "--level", "node_modules/retrocast/roms/raycaster/foundry.tmx");

  retrocast("new", "my game");
  run(join(folder, "my game"), "npm", "test");

  retrocast("export", "raycaster", "--out", "page.html");
  assert.ok(!readFileSync(join(folder, "page.html"), "utf8").includes(scratch));

  writeFileSync(join(folder, "use.ts"), TYPED_USE);
  run(folder, process.execPath, tsc, "--strict", "--module", "nodenext", "--target", "es2022", "use.ts");
  assert.equal(run(folder, process.execPath, "use.js"), "3\n");
  console.log(`ok   installed from ${name}`);
}

run(".", "npm", "pack", "--pack-destination", scratch);
tryInstalled("a tarball", join(scratch, readdirSync(scratch)[0]));
tryInstalled("git", `git+${pathToFileURL(resolve("."))}`);
console.log("package: 2 passed, 0 failed");
