// The files of a new project: template/, the goldens of its test, and the files that lead to this copy of retrocast.

import { readFileSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { loadProgram } from "../../library.ts";
import { IS_BUILT, PACKAGE_ROOT } from "../../package-root.ts";
import { pictureName } from "../../report/format.ts";

const TEMPLATE = join(PACKAGE_ROOT, "template");

const RUN = "node retrocast.js";
const SCRIPTS = {
  start: `${RUN} serve main.ts`,
  play: `${RUN} play main.ts`,
  test: `${RUN} check main.ts --input input.txt --golden goldens`,
  update: `${RUN} check main.ts --input input.txt --golden goldens --update`,
  compare: `${RUN} compare main.ts --input input.txt`,
  export: `${RUN} export main.ts --out out/game.html`,
};

const json = (value: unknown): string => `${JSON.stringify(value, undefined, 2)}\n`;
const templateText = (name: string): string => readFileSync(join(TEMPLATE, name), "utf8");

/** Contents by path within the project. */
export async function projectFiles(folder: string): Promise<Map<string, string | Uint8Array>> {
  const name = basename(resolve(folder));
  const isFound = isInstalledAbove(folder);
  const madeWith = `MADE_WITH = ${JSON.stringify(isFound ? [] : cliModules())}`;
  return new Map<string, string | Uint8Array>([
    ["main.ts", templateText("main.ts")],
    ["ship.png", readFileSync(join(TEMPLATE, "ship.png"))],
    ["input.txt", templateText("input.txt")],
    ...(await goldens()),
    // No dependency: the registry's package of this name is not ours, and npm would rebuild one linked by its path.
    ["package.json", json({ name: packageName(name), private: true, type: "module", scripts: SCRIPTS })],
    ["retrocast.js", templateText("retrocast.js").replace("MADE_WITH = []", () => madeWith)],
    ["tsconfig.json", json(editorSettings(isFound))],
    ["README.md", templateText("README.md").replace("NAME", () => name)],
    // npm leaves a file of this name out of a package.
    [".gitignore", templateText("gitignore")],
  ]);
}

async function goldens(): Promise<[string, Uint8Array][]> {
  const program = await loadProgram(join(TEMPLATE, "main.ts"));
  return program.machines.map((id) => {
    const machine = program.boot(id);
    const { number } = machine.play(templateText("input.txt"));
    return [`goldens/${pictureName(id, number)}`, machine.png()];
  });
}

/** Whether Node will find this copy from the folder by itself, so that the project need hold no path. */
function isInstalledAbove(folder: string): boolean {
  const modules = dirname(realpathSync(PACKAGE_ROOT));
  const isInstalled = basename(modules) === "node_modules" && basename(PACKAGE_ROOT) === "retrocast";
  return isInstalled && `${resolve(folder)}${sep}`.startsWith(join(dirname(modules), sep));
}

/** What to import, in order, to start this copy's command line. */
function cliModules(): string[] {
  const cli = pathToFileURL(join(PACKAGE_ROOT, IS_BUILT ? "dist/cli.js" : "src/cli.ts")).href;
  return IS_BUILT ? [cli] : [import.meta.resolve("tsx"), cli];
}

function editorSettings(isFound: boolean) {
  const types = (file: string): string[] => [
    `./node_modules/retrocast/dist/types/${file}`,
    join(PACKAGE_ROOT, "dist/types", file).replaceAll(sep, "/"),
  ];
  const paths = {
    "retrocast/guest": types("src/guest.d.ts"),
    "retrocast/pack": types("src/pack.d.ts"),
    "retrocast/*": types("programs/*/index.d.ts"),
  };
  return {
    compilerOptions: {
      target: "es2022",
      module: "nodenext",
      strict: true,
      noEmit: true,
      allowImportingTsExtensions: true,
      skipLibCheck: true,
      ...(!isFound && { paths }),
    },
  };
}

/** npm takes only lower-case ASCII. */
function packageName(name: string): string {
  const unaccented = name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return unaccented.match(/[a-z0-9]+/g)?.join("-") ?? "game";
}
