// Packs a ROM for each bundled level, and keeps each program's instrumented code.

import { join, relative, sep } from "node:path";
import { bundledPrograms, checksumOf, meteredFile, ROM_INDEX, type RomIndex } from "../src/build/bundled.ts";
import { buildFromSource } from "../src/build/from-source.ts";
import { Files } from "../src/files/files.ts";
import { writeWhole } from "../src/files/write.ts";
import { PACKAGE_ROOT } from "../src/package-root.ts";
import { toRomFile } from "../src/rom/file.ts";
import { METERED_PARTS } from "../src/rom/metered.ts";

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
