// The one way input files are found and read.

import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, isAbsolute, join, parse, resolve } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { InputError, type Place } from "../common/errors.ts";
import { checkLimit, LIMITS } from "../common/limits.ts";
import { slipBetween } from "../common/spelling.ts";
import { quote } from "../common/text.ts";
import { attempt } from "./system-error.ts";

export class Files {
  /** Every file read or looked for, as an absolute path: what a build depends on. */
  readonly touched = new Set<string>();

  /**
   * The path of a file that another file names, relative to that file. Backslashes, spaces at its ends and a name
   * that differs only in letter case are accepted, as on Windows.
   */
  find(typed: string, from: Place): string {
    const name = typed.replace(/^ +/, "").trimEnd();
    if (/\p{Cc}/u.test(name)) {
      throw new InputError(`the path ${quote(name)} holds a control character; write "/" or "\\\\" for "\\"`, from);
    }
    const slashed = name.replaceAll("\\", "/");
    return this.#locate(name, isAbsolute(slashed) ? slashed : join(dirname(from.file), slashed), from);
  }

  /** The same for a path from the command line. */
  findArgument(name: string): string {
    return this.#locate(name, existsSync(name) ? name : name.replaceAll("\\", "/"));
  }

  bytes(file: string): Uint8Array {
    this.touched.add(resolve(file));
    return attempt("read", file, () => {
      const stats = statSync(file);
      if (stats.isDirectory()) throw new InputError("this is a folder, not a file", { file });
      if (stats.isCharacterDevice() || stats.isBlockDevice()) throw new InputError("this is not a file", { file });
      checkLimit("the file", stats.size, "bytes", LIMITS.fileBytes, { file });
      return readFileSync(file);
    });
  }

  /** UTF-8, or whatever a byte-order mark says. */
  text(file: string): string {
    return legacyHookDecode(this.bytes(file), "utf-8");
  }

  #locate(name: string, path: string, from?: Place): string {
    checkLimit("the path", path.length, "characters", LIMITS.pathLength, from);
    this.touched.add(resolve(path));
    const found = existsSync(path) ? [path] : matchIgnoringCase(path);
    if (found.length > 1) throw new InputError(`${quote(name)} could be ${found.join(" or ")}`, from);
    if (found.length === 1) return found[0];
    const near = namesIn(dirname(path)).find((other) => slipBetween(fold(basename(path)), fold(other)));
    const guess = near === undefined ? "" : `; did you mean ${quote(near)}?`;
    if (!from) throw new InputError(`no such file${guess}`, { file: name });
    throw new InputError(`cannot find ${quote(name)} (looked for ${path})${guess}`, from);
  }
}

const fold = (name: string): string => name.normalize().toLowerCase();

function matchIgnoringCase(path: string): string[] {
  const { dir, base } = parse(path);
  if (base === "") return [];
  const folders = existsSync(dir || ".") ? [dir || "."] : matchIgnoringCase(dir);
  return folders.flatMap((folder) =>
    namesIn(folder)
      .filter((name) => fold(name) === fold(base))
      .map((name) => join(folder, name)),
  );
}

function namesIn(folder: string): string[] {
  return existsSync(folder) && statSync(folder).isDirectory() ? attempt("read", folder, () => readdirSync(folder)) : [];
}
