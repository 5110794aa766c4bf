// Makes the page's sources into one HTML file, still without a program in it.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { PACKAGE_ROOT } from "../../package-root.ts";

const SOURCES = join(PACKAGE_ROOT, "src/play/page");
/** Every page has the video BIOS, and so its fonts, whose licence must go with each copy. */
const FONT_LICENCE = join(PACKAGE_ROOT, "machines/firmware/video/fonts/OFL.txt");
/** The CPUs, the firmware and their files' readers are two thirds of a worker. A script guest's starts without them. */
const FOR_BINARIES = ["./dos.ts", "./ti.ts", "../files/pack-dropped.ts"];

/** esbuild escapes `</script` and `</style`, so its output can stand inside those elements. */
async function bundle(entry: string, external: string[] = []): Promise<string> {
  const { outputFiles, metafile } = await build({
    entryPoints: [join(SOURCES, entry)],
    absWorkingDir: PACKAGE_ROOT,
    bundle: true,
    external,
    minify: true,
    write: false,
    metafile: true,
    target: ["chrome117", "firefox117", "safari17"],
  });
  const packages = Object.keys(metafile.inputs).flatMap(
    (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
  );
  return [...new Set(packages)].map((path) => licenceNotice(join(PACKAGE_ROOT, path))).join("") + outputFiles[0].text;
}

function licenceNotice(folder: string): string {
  return `/* ${folder.split(/node_modules./).at(-1)}\n\n${licenceIn(folder).trim()}\n*/\n`;
}

/** The text of a package's licence. */
export function licenceIn(folder: string): string {
  const name = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry)) as string;
  return readFileSync(join(folder, name), "utf8");
}

export async function bundlePage(): Promise<string> {
  const [style, main, scriptWorker, binaryWorker] = await Promise.all([
    bundle("style/page.css"),
    bundle("main.ts"),
    bundle("player/worker.ts", FOR_BINARIES),
    bundle("player/worker.ts"),
  ]);
  const fontNotice = `/* ${readFileSync(FONT_LICENCE, "utf8").trim()}\n*/\n`;
  const scripts = [
    `<script id="script-worker" type="text/plain">${scriptWorker}</script>`,
    `<script id="binary-worker" type="text/plain">${fontNotice}${binaryWorker}</script>`,
    `<script>${main}</script>`,
  ].join("");
  return readFileSync(join(SOURCES, "page.html"), "utf8")
    .replace("<!-- style -->", () => `<style>${style}</style>`)
    .replace("<!-- scripts -->", () => scripts);
}
