// Starts retrocast for the scripts in package.json: a copy installed in this folder or above it if there is one, and
// else the copy that made this project. Use it for any command: node retrocast.js run main.ts --machine ti83

import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const MADE_WITH = [];

const installed = createRequire(import.meta.url)
  .resolve.paths("retrocast")
  .map((folder) => pathToFileURL(join(folder, "retrocast/dist/cli.js")))
  .find(existsSync);
const modules = installed ? [installed] : MADE_WITH.map((url) => new URL(url));

if (modules.length === 0 || !modules.every(existsSync)) {
  console.error("Cannot find retrocast. Install it here: npm install --save-dev PATH-OF-ITS-TARBALL");
  process.exit(2);
}
for (const module of modules) await import(module);
