// Bundles the host into dist/, once as the library's ES modules and once as the command's scripts. Splitting keeps the
// compiler, the readers and the CPU cores in chunks that a run of a packed ROM never loads.

import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { type BuildOptions, build, type Metafile, type Plugin } from "esbuild";
import { CHUNK_FOLDER, LAUNCHER } from "../src/chunks.ts";
import { writeWhole } from "../src/files/write.ts";
import { licenceIn } from "../src/play/server/bundle.ts";
import { chunkAsScript } from "./chunk-script.ts";

type EntryPoints = { in: string; out: string }[];

const OPTIONS = {
  bundle: true,
  splitting: true,
  platform: "node",
  format: "esm",
  target: "node20",
  logLevel: "warning",
} satisfies BuildOptions;

/** `retrocast/guest` is imported for a few small functions, and must not bring the host with it. */
const STANDS_ALONE = "src/guest.ts";
/** Packages that the command needs to start, or to build a guest. They go into its chunks, and so into their bytecode. */
// biome-ignore format: a table
const INLINED = [
  "commander", "fastest-levenshtein", "@jridgewell/sourcemap-codec", "@exodus/bytes",
  "acorn", "valibot", "pngjs", "@rgrove/parse-xml", "encoding-sniffer", "earcut",
];

/** These stay outside. `require` loads them sooner than `import`, which first searches CommonJS for its exports. */
const requiringCommonJs: Plugin = {
  name: "require CommonJS packages",
  setup(bundler) {
    bundler.onResolve({ filter: /^(esbuild|eslint-scope|jsonc-parser)$/ }, ({ path, kind }) =>
      kind === "require-call" ? undefined : { path, namespace: "required" },
    );
    bundler.onLoad({ filter: /./, namespace: "required" }, ({ path }) => ({
      contents: `module.exports = require("${path}");`,
    }));
  },
};

export async function bundleLibrary(entryPoints: EntryPoints): Promise<void> {
  const options: BuildOptions = { ...OPTIONS, entryPoints, outdir: "dist", packages: "external" };
  await build({ ...options, plugins: [await importingCommon(options, "src/index.ts")] });
}

export async function bundleCommand(entryPoints: EntryPoints): Promise<void> {
  const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));
  const external = Object.keys(dependencies).filter((name) => !INLINED.includes(name));
  const options: BuildOptions = { ...OPTIONS, entryPoints, outdir: CHUNK_FOLDER, external };
  const plugins = [requiringCommonJs, await importingCommon(options, "src/commands/program.ts")];
  const { outputFiles } = await build({ ...options, plugins, write: false });
  for (const { path, text } of outputFiles) writeWhole(path, chunkAsScript(text));
  writeWhole(join(CHUNK_FOLDER, "LICENSES.txt"), INLINED.map(licenceOf).join("\n\n"));
  await build({ ...OPTIONS, splitting: false, entryPoints: ["src/launcher.ts"], outfile: LAUNCHER });
}

const licenceOf = (name: string): string => `${name}\n\n${licenceIn(join("node_modules", name))}`;

/**
 * esbuild makes a chunk for each set of entry points that share a module, and each takes time to load. So every entry
 * point is made to import all that `first` starts with, which puts that in one chunk.
 */
async function importingCommon(options: BuildOptions, first: string): Promise<Plugin> {
  const { metafile } = await build({ ...options, write: false, metafile: true });
  const common = [...importedAtStart(metafile, first)].filter((file) => file !== first);
  const entries = Object.values(metafile.outputs).flatMap(({ entryPoint }) => entryPoint ?? []);
  const importers = new Set(entries.filter((file) => file !== STANDS_ALONE).map((file) => resolve(file)));
  const imports = common.map((file) => `import ${JSON.stringify(resolve(file))};`).join("");
  return {
    name: "import the common modules",
    setup(bundler) {
      bundler.onLoad({ filter: /\.ts$/ }, ({ path }) =>
        importers.has(path) ? { contents: `${readFileSync(path, "utf8")}\n${imports}`, loader: "ts" } : undefined,
      );
    },
  };
}

function importedAtStart({ inputs }: Metafile, entry: string): Set<string> {
  const files = new Set([entry]);
  for (const file of files) {
    for (const { path, kind, external } of inputs[file].imports)
      if (kind === "import-statement" && !external && !path.includes("node_modules/")) files.add(path);
  }
  return files;
}
