import { closeSync, lstatSync, openSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError } from "../common/errors.ts";
import { attempt } from "./system-error.ts";
import { makeFolder } from "./write.ts";

/** Adds the files to a folder, new or not, and replaces none. It never yields, so Ctrl-C waits for its end. */
export function writeAllOrNone(folder: string, files: Map<string, string | Uint8Array>): void {
  const isTaken = (path: string) => attempt("write", path, () => lstatSync(path, { throwIfNoEntry: false }));
  const taken = [...files.keys()].filter((name) => isTaken(join(folder, name)));
  if (taken.length > 0) {
    throw new InputError(`this already has ${taken.join(", ")}; nothing was written`, { file: folder });
  }

  const undo: (() => void)[] = [];
  const create = (path: string, contents: string | Uint8Array): void => {
    makeFolder(dirname(path), (made) => undo.push(() => rmdirSync(made)));
    const descriptor = openSync(path, "wx");
    undo.push(() => rmSync(path));
    try {
      writeFileSync(descriptor, contents);
    } finally {
      closeSync(descriptor);
    }
  };
  try {
    for (const [name, contents] of files)
      attempt("write", join(folder, name), () => create(join(folder, name), contents));
  } catch (error) {
    for (const step of undo.reverse()) step();
    throw error;
  }
}
