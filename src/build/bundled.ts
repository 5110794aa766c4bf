// The programs that come with retrocast: whatever is in programs/, and the ROMs that the build packed from them.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { PACKAGE_PREFIX } from "../guests/script/source-places.ts";
import { IS_BUILT, PACKAGE_ROOT } from "../package-root.ts";
import { familyOf } from "../rom/binary.ts";
import { fromRomFile } from "../rom/file.ts";
import { lazyParts } from "../rom/metered.ts";
import type { Code, Rom } from "../rom/rom.ts";

/** Written by the build. Paths are relative to the package; a program's first entry is its default level. */
export type RomIndex = { program: string; level?: string; file: string; inputs: Record<string, number> }[];

export const ROM_INDEX = join(PACKAGE_ROOT, "dist/roms.json");

/** Where the build keeps a program's instrumented code, which all its levels share. */
export const meteredFile = (program: string, part: string): string =>
  join(PACKAGE_ROOT, `dist/metered/${program}-${part}.json`);

/** Each folder of programs/ that has this file, and the file's path. */
export function programsWith(file: string): Map<string, string> {
  const programs = join(PACKAGE_ROOT, "programs");
  const candidates = readdirSync(programs).map((name): [string, string] => [name, join(programs, name, file)]);
  return new Map(candidates.filter(([, path]) => existsSync(path)).sort());
}

export function bundledPrograms(): Map<string, string> {
  return programsWith("main.ts");
}

/** The one binary of each folder of programs/ that has no script guest. */
export function bundledBinaries(): Map<string, string> {
  const scripts = bundledPrograms();
  const folders = [...programsWith(".")].filter(([name]) => !scripts.has(name));
  return new Map(
    folders.flatMap(([name, folder]) => {
      const file = readdirSync(folder).find(familyOf);
      return file ? [[name, join(folder, file)] as const] : [];
    }),
  );
}

/** `retrocast/NAME` is programs/NAME/index.ts. */
export function guestLibraries(): [string, string][] {
  return [...programsWith("index.ts")].map(([name, path]) => [`retrocast/${name}`, path]);
}

/** `retrocast/NAME/pack` is programs/NAME/pack/main.ts: a program can name it, and a pack step can import it. */
export function bundledPackSteps(): Map<string, string> {
  return new Map([...programsWith("pack/main.ts")].map(([name, path]) => [`retrocast/${name}/pack`, path]));
}

export function checksumOf(path: string): number {
  return existsSync(path) ? crc32(readFileSync(path)) : -1;
}

/** The build's ROM for this level, unless one of the files that went into it has changed since. */
export function prebuiltRom(program: string, level: string | undefined): Rom | undefined {
  if (!IS_BUILT || !existsSync(ROM_INDEX)) return undefined;
  const index: RomIndex = JSON.parse(readFileSync(ROM_INDEX, "utf8"));
  const entry = index.find((rom) => rom.program === program && (level === undefined || rom.level === level));
  if (!entry) return undefined;
  const file = join(PACKAGE_ROOT, entry.file);
  const isFresh = Object.entries(entry.inputs).every(([path, sum]) => checksumOf(PACKAGE_ROOT + path) === sum);
  if (!isFresh || !existsSync(file)) return undefined;
  const rom = fromRomFile(readFileSync(file), file);
  if (rom.code) {
    rom.code.isPrebuilt = true;
    rom.code.folder = `${PACKAGE_PREFIX}programs/${program}/`;
    rom.code.metered = lazyParts((part) => JSON.parse(readFileSync(meteredFile(program, part), "utf8")));
  }
  return rom;
}

/** The build's instrumented code, if this is a bundled program that has compiled to the same again. */
export function prebuiltMetered(entry: string, { text, mappings }: Code): Code["metered"] {
  const [program] = [...bundledPrograms()].find(([, path]) => path === entry) ?? [];
  const built = program === undefined ? undefined : prebuiltRom(program, undefined)?.code;
  return built?.text === text && built.mappings === mappings ? built.metered : undefined;
}
