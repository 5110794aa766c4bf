// Builds dist/: the bundled host, the empty page and the public types; and a ROM for each bundled level.

import { execFileSync } from "node:child_process";
import { copyFileSync, rmSync } from "node:fs";
import { basename, join, relative, sep } from "node:path";
import {
  bundledPrograms,
  checksumOf,
  meteredFile,
  programsWith,
  ROM_INDEX,
  type RomIndex,
} from "../src/build/bundled.ts";
import { buildFromSource } from "../src/build/from-source.ts";
import { LAUNCHER } from "../src/chunks.ts";
import { BUILD_PROCESS } from "../src/commands/serve/builder.ts";
import { Files } from "../src/files/files.ts";
import { writeWhole } from "../src/files/write.ts";
import { DECODER_WORKER } from "../src/formats/wasm/call.ts";
import { PACKAGE_ROOT } from "../src/package-root.ts";
import { bundlePage } from "../src/play/server/bundle.ts";
import { BUILT_PAGE } from "../src/play/server/html.ts";
import { toRomFile } from "../src/rom/file.ts";
import { METERED_PARTS } from "../src/rom/metered.ts";
import { bundleCommand, bundleLibrary } from "./bundle-host.ts";

process.chdir(PACKAGE_ROOT);
rmSync("dist", { recursive: true, force: true });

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

execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "scripts/tsconfig.types.json"], {
  stdio: "inherit",
});

const index: RomIndex = [];
for (const [program, entry] of bundledPrograms()) {
  const { levels, code } = await buildFromSource(entry, { timeout: 0 });
  for (const part of code ? METERED_PARTS : [])
    writeWhole(meteredFile(program, part), JSON.stringify(code?.metered?.[part]));
  for (const level of levels.length > 0 ? levels : [undefined]) {
    const files = new Files();
    const file = `roms/${program}/${level ?? program}.rom`;
    writeWhole(join(PACKAGE_ROOT, file), toRomFile(await buildFromSource(entry, { level, files, timeout: 0 })));
    const inputs = [...files.touched].map((path) => [
      relative(PACKAGE_ROOT, path).replaceAll(sep, "/"),
      checksumOf(path),
    ]);
    index.push({ program, level, file, inputs: Object.fromEntries(inputs) });
  }
}
writeWhole(ROM_INDEX, JSON.stringify(index));

execFileSync(process.execPath, ["--import", "tsx", "scripts/cache-command.ts"], { stdio: "pipe" });
