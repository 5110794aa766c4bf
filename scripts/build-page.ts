// What `serve` and `export` need in dist/: the page without a program, and the process that `serve` builds in.

import { build } from "esbuild";
import { writeWhole } from "../src/files/write.ts";
import { BUILD_PROCESS } from "../src/play/server/builder.ts";
import { bundlePage } from "../src/play/server/bundle.ts";
import { BUILT_PAGE } from "../src/play/server/html.ts";

export async function buildPage(): Promise<void> {
  writeWhole(BUILT_PAGE, await bundlePage());
  await build({
    entryPoints: [BUILD_PROCESS.source],
    outfile: BUILD_PROCESS.built,
    bundle: true,
    platform: "node",
    format: "esm",
    target: "node20",
    packages: "external",
    logLevel: "warning",
  });
}
