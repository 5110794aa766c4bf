// From what the user called a program to its ROM. The compiler and the readers load only when they are needed.

import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { InputError } from "../common/errors.ts";
import { matchWord, unknownWord } from "../common/spelling.ts";
import type { Files } from "../files/files.ts";
import { isInspected } from "../files/inspector.ts";
import { withLoader } from "../guests/binary/loaders.ts";
import { familyOf } from "../rom/binary.ts";
import { fromRomFile } from "../rom/file.ts";
import type { Rom } from "../rom/rom.ts";
import { bundledBinaries, bundledPrograms, prebuiltRom } from "./bundled.ts";
import type { BinaryOptions } from "./from-binary.ts";
import type { BuildOptions } from "./from-source.ts";

/** Before a name, this asks for the bundled program even where the user has a project of that name. */
export const BUNDLED_PREFIX = "bundled:";
const ROM_FILE = /\.rom$/i;

/**
 * What a program's name means here. The user's own project comes before a bundled program of the same name. `bundled` is
 * the name of a bundled script guest; a bundled binary is known by its path, like any other.
 */
export function locateProgram(program: string): { bundled?: string; path: string } {
  const isForced = program.startsWith(BUNDLED_PREFIX);
  if (!isForced && /[./\\]/.test(program)) return { path: program };
  const programs = bundledPrograms();
  const typed = isForced ? program.slice(BUNDLED_PREFIX.length) : program;
  const bundled = matchWord(typed, [...programs.keys()]);
  const project = isForced ? undefined : projectNamed(program);
  if (project) return { path: project };
  if (bundled) return { bundled, path: programs.get(bundled) as string };
  const binaries = bundledBinaries();
  const binary = matchWord(typed, [...binaries.keys()]);
  if (binary) return { path: binaries.get(binary) as string };
  if (!isForced && existsSync(program)) return { path: program };
  throw new InputError(unknownWord("program", typed, [...programs.keys(), ...binaries.keys()].sort()));
}

/** The `main.ts` of a folder of this name: one in the working folder, or the working folder itself. */
function projectNamed(name: string): string | undefined {
  const inside = existsSync(name) ? name : matchWord(name, readdirSync("."));
  const folders = [inside, matchWord(name, [basename(resolve("."))]) && "."];
  const find = (file: string) => folders.flatMap((folder) => (folder ? join(folder, file) : [])).find(existsSync);
  const main = find("main.ts");
  // `new` gives every project this launcher.
  if (!main && find("retrocast.js")) {
    throw new InputError("this project has no main.ts; name its program's file, such as its .8xp or .COM", {
      file: name,
    });
  }
  return main;
}

/** `program` is a bundled name, a source file, a folder with a `main.ts`, a `.rom` file or a binary. */
export async function openProgram(program: string, options: BuildOptions & BinaryOptions): Promise<Rom> {
  const located = locateProgram(program);
  const family = familyOf(located.path);
  if (!family && (options.with?.length || options.args))
    throw new InputError("--with and --args are for a calculator or DOS program", { file: program });
  if (!family && !ROM_FILE.test(program)) refuseMeasuring(program, options);
  // Whoever passes `files` wants to know the sources, as does a debugger.
  const prebuilt = located.bundled && !options.files && !isInspected() && prebuiltRom(located.bundled, options.level);
  if (prebuilt) return prebuilt;

  const files = options.files ?? new (await import("../files/files.ts")).Files();
  let path = files.findArgument(located.path);
  if (statSync(path).isDirectory()) path = files.findArgument(join(path, "main.ts"));
  if (/\.(m?ts|m?js)$/i.test(path))
    return (await import("./from-source.ts")).buildFromSource(path, { ...options, files });

  if (!family && !ROM_FILE.test(path))
    throw new InputError("not a program: expected a .ts, .rom, .83p, .8xp, .com or .exe file", { file: path });
  if (options.level !== undefined)
    throw new InputError(`${family ? "a binary" : "a ROM holds its level, so it"} takes no --level`, { file: path });
  if (family) return (await import("./from-binary.ts")).buildFromBinary(path, family, files, options);
  return openRomFile(path, files, options);
}

/** The flags for measuring replace those that a binary was packed with. */
async function openRomFile(path: string, files: Files, options: BinaryOptions): Promise<Rom> {
  const rom = fromRomFile(Buffer.from(files.bytes(path)), path);
  if (rom.binary) {
    const { family, labels, frameAt, probes } = rom.binary;
    const named = options.symbols && (await import("./labels.ts")).namedLabels(options.symbols, family, files);
    const given = { frameAt: options.frameAt ?? frameAt, probes: options.probes?.length ? options.probes : probes };
    rom.binary = { ...rom.binary, ...given, labels: named ? named.labels : labels };
  } else refuseMeasuring(path, options);
  if (rom.code) rom.code.metered = (await import("./instrument/index.ts")).instrument(rom.code, path);
  return withLoader(rom);
}

function refuseMeasuring(file: string, { symbols, frameAt, probes }: BinaryOptions): void {
  if (symbols !== undefined || frameAt !== undefined || probes?.length)
    throw new InputError("--frame-at, --probe and --symbols are for a calculator or DOS program", { file });
}
