// From what the user called a program to its ROM. The compiler and the readers load only when they are needed.

import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../common/errors.ts";
import { matchWord, unknownWord } from "../common/spelling.ts";
import { fromRomFile } from "../rom/file.ts";
import type { Rom } from "../rom/rom.ts";
import { bundledPrograms, prebuiltRom } from "./bundled.ts";
import type { BuildOptions } from "./from-source.ts";

/** `program` is a bundled name, a source file, a folder with a `main.ts`, or a `.rom` file. */
export async function openProgram(program: string, options: BuildOptions): Promise<Rom> {
  const bundled = bundledPrograms();
  const name = matchWord(program, [...bundled.keys()]);
  // Whoever passes `files` wants to know the sources, which a prebuilt ROM would not touch.
  const prebuilt = name && !options.files && prebuiltRom(name, options.level);
  if (prebuilt) return prebuilt;
  if (!name && !/[./\\]/.test(program) && !existsSync(program)) {
    throw new InputError(unknownWord("program", program, [...bundled.keys()]));
  }

  const files = options.files ?? new (await import("../files/files.ts")).Files();
  let path = name ? (bundled.get(name) as string) : files.findArgument(program);
  if (statSync(path).isDirectory()) path = files.findArgument(join(path, "main.ts"));
  if (/\.(m?ts|m?js)$/i.test(path))
    return (await import("./from-source.ts")).buildFromSource(path, { ...options, files });

  if (!/\.rom$/i.test(path)) throw new InputError("not a program: expected a .ts file or a .rom", { file: path });
  if (options.level !== undefined)
    throw new InputError("a ROM holds its level, so it takes no --level", { file: path });
  return fromRomFile(Buffer.from(files.bytes(path)), path);
}
