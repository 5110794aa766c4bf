// Builds dist/: the bundled host, the empty page and the public types; and a ROM for each bundled level.

import { execFile } from "node:child_process";
import { copyFileSync, rmSync } from "node:fs";
import { basename } from "node:path";
import { promisify } from "node:util";
import { build } from "esbuild";
import { programsWith } from "../src/build/bundled.ts";
import { LAUNCHER } from "../src/chunks.ts";
import { BUILD_PROCESS } from "../src/commands/serve/builder.ts";
import { writeWhole } from "../src/files/write.ts";
import { DECODER_WORKER } from "../src/formats/wasm/call.ts";
import { PACKAGE_ROOT } from "../src/package-root.ts";
import { bundlePage } from "../src/play/server/bundle.ts";
import { BUILT_PAGE } from "../src/play/server/html.ts";
import { bundleCommand, bundleLibrary } from "./bundle-host.ts";
import { SHORT_RUN_FLAGS } from "./v8-flags.ts";

/** What it prints is shown only if it fails. */
const node = (...args: string[]) => promisify(execFile)(process.execPath, args);

/** Runs a script in a process of its own. Bundled, it starts and runs much sooner than through tsx. */
async function runScript(name: string, flags: string[] = []): Promise<void> {
  // From this folder it finds the package, and with this ending it takes itself for source (src/package-root.ts).
  const outfile = `dist/${name}.mjs`;
  const entryPoints = [`scripts/${name}.ts`];
  await build({ entryPoints, outfile, bundle: true, platform: "node", format: "esm", packages: "external" });
  await node(...flags, outfile);
  rmSync(outfile);
}

async function bundleAll(): Promise<void> {
  await bundleLibrary([
    ...["index", "guest", "pack", "terminal"].map((name) => ({ in: `src/${name}.ts`, out: name })),
    { in: DECODER_WORKER.source, out: basename(DECODER_WORKER.built, ".js") },
  ]);
  await bundleCommand([
    { in: "src/cli.ts", out: "cli" },
    { in: BUILD_PROCESS.source, out: basename(BUILD_PROCESS.built, ".js") },
    { in: "src/commands/program.ts", out: "program" },
    ...[...programsWith("editor/main.ts")].map(([program, path]) => ({ in: path, out: `${program}-editor` })),
  ]);
  copyFileSync(LAUNCHER, BUILD_PROCESS.built);
  writeWhole(BUILT_PAGE, await bundlePage());
}

process.chdir(PACKAGE_ROOT);
rmSync("dist", { recursive: true, force: true });

await Promise.all([runScript("pack-roms", SHORT_RUN_FLAGS), bundleAll()]);
await Promise.all([
  runScript("cache-command"),
  node("node_modules/typescript/bin/tsc", "-p", "scripts/tsconfig.types.json"),
]);
