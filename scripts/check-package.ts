// Installs retrocast as a user would, from a tarball and from this repository's git URL, and tries it there.
// It needs the package registry, so it is not part of `npm test`.

import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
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
const TSC = resolve("node_modules/typescript/bin/tsc");
const TSC_FLAGS = ["--strict", "--module", "nodenext", "--target", "es2022"];
const RETROCAST = "node_modules/.bin/retrocast";

const scratch = mkdtempSync(join(tmpdir(), "retrocast-package-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** Returns its standard output. A failure shows all that it printed. */
function run(cwd: string, command: string, ...args: string[]): string {
  const { status, stdout, stderr } = spawnSync(command, args, { cwd, encoding: "utf8" });
  assert.equal(status, 0, `${command} ${args.join(" ")}\n${stdout}${stderr}`);
  return stdout;
}

function install(name: string, source: string): string {
  const folder = join(scratch, `${name} café`);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  run(folder, "npm", "install", "--prefer-offline", source);
  const shipped = readdirSync(join(folder, "node_modules/retrocast"));
  const needless = shipped.filter((entry) => /^(test|scripts|\.)/.test(entry));
  assert.deepEqual(needless, []);
  return folder;
}

function tryHeadless(folder: string): void {
  assert.match(run(folder, RETROCAST, "compare", "raycaster"), /agree on every probe/);
  assert.ok(existsSync(join(folder, "out/compare.png")));
  // A level named by its path is packed from the shipped sources.
  run(folder, RETROCAST, "run", "raycaster", "--level", "node_modules/retrocast/roms/raycaster/foundry.tmx");

  const piped = `${RETROCAST} run hello --frames 100000 --snap none --json | head -n 1`;
  assert.equal(JSON.parse(run(folder, "bash", "-o", "pipefail", "-c", piped)).frame, 1);
}

/** One project finds the package above it. The other is elsewhere, and has to hold its path. */
function tryProjects(folder: string): void {
  for (const project of [join(folder, "my game"), `${folder} game`]) {
    run(folder, RETROCAST, "new", project);
    assert.match(run(project, "npm", "test"), /2 pictures matched/);
    run(project, process.execPath, TSC);
  }
}

async function tryPages(folder: string): Promise<void> {
  for (const engine of ["raycaster", "tileworld", "scene"]) {
    run(folder, RETROCAST, "export", engine, "--out", "page.html");
    assert.ok(!readFileSync(join(folder, "page.html"), "utf8").includes(scratch));
  }

  const server = spawn(RETROCAST, ["serve", "hello", "--port", "0"], {
    cwd: folder,
    stdio: ["ignore", "pipe", "inherit"],
  });
  try {
    const [line] = await Promise.race([once(server.stdout, "data"), once(server, "exit")]);
    const address = /http:\S+/.exec(line)?.[0] ?? assert.fail("serve gave no address");
    assert.match(await (await fetch(address)).text(), /"rom":"/);
  } finally {
    server.kill();
  }
}

function tryLibrary(folder: string): void {
  writeFileSync(join(folder, "use.ts"), TYPED_USE);
  run(folder, process.execPath, TSC, ...TSC_FLAGS, "use.ts");
  assert.equal(run(folder, process.execPath, "use.js"), "3\n");
}

run(".", "npm", "pack", "--pack-destination", scratch);
const sources = { "a tarball": join(scratch, readdirSync(scratch)[0]), git: `git+${pathToFileURL(resolve("."))}` };
for (const [name, source] of Object.entries(sources)) {
  const folder = install(name, source);
  for (const trial of [tryHeadless, tryProjects, tryPages, tryLibrary]) await trial(folder);
  console.log(`ok   installed from ${name}`);
}
console.log("package: 2 passed, 0 failed");
