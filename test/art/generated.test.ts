// Each scripts/art/NAME/main.ts writes to the folder that it is given what roms/NAME holds.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import { readPng, scratch } from "../support.ts";

const generators = readdirSync("scripts/art", { withFileTypes: true }).filter((entry) => entry.isDirectory());
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => /\.\w+$/.test(file))
    .sort();
const isPng = (file) => file.endsWith(".png");

/** A PNG by its pixels, since zlib's versions compress them differently. */
function contentsOf(file) {
  if (!isPng(file)) return readFileSync(file);
  const { width, data } = readPng(file);
  return Buffer.concat([Buffer.from(`${width} `), data]);
}

async function generate(name, folder) {
  const { argv } = process;
  process.argv = [...argv.slice(0, 2), folder];
  try {
    await import(`../../scripts/art/${name}/main.ts`);
  } finally {
    process.argv = argv;
  }
}

test("there are generators to check", () => assert.ok(generators.length >= 3));

for (const { name } of generators) {
  test(`roms/${name} is what its generator writes`, async () => {
    const [written, committed] = [scratch(), join("roms", name)];
    await generate(name, written);
    assert.deepEqual(filesIn(written).filter(isPng), filesIn(committed).filter(isPng));
    const differs = (file) => !contentsOf(join(written, file)).equals(contentsOf(join(committed, file)));
    assert.deepEqual(filesIn(written).filter(differs), []);
  });
}

test.run();
