// Writes a file whole or not at all. Commands write through output.ts, which also looks after what was there before.

import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fchmodSync,
  fsyncSync,
  lstatSync,
  mkdirSync,
  openSync,
  readlinkSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
  writeSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { InputError } from "../common/errors.ts";
import { attempt } from "./system-error.ts";

/** Two outputs of one run may have the same name, and must not share a draft. */
let drafts = 0;
const unfinished = new Set<PendingFile>();
process.on("exit", () => {
  for (const file of unfinished) file.discard();
});

/** A file that grows under a hidden name, and takes its real one only when `finish` is called. */
export class PendingFile {
  /** The file that will be replaced, behind any links. */
  readonly target: string;
  readonly #name: string;
  readonly #draft: string;
  #descriptor = -1;

  constructor(file: string) {
    this.#name = file;
    const isTaken = attempt("write", file, () => lstatSync(file, { throwIfNoEntry: false }));
    const existing = isTaken && attempt("write", file, () => statSync(file, { throwIfNoEntry: false }));
    if (existing && !existing.isFile()) throw new InputError("cannot write: it is not a plain file", { file });
    this.target = isTaken ? attempt("write", file, () => behindLinks(file)) : file;
    this.#draft = join(dirname(this.target), `.${basename(this.target)}.${process.pid}-${++drafts}.tmp`);
    this.#attempt(() => {
      // A rename would go through even where the file is marked read-only.
      if (existing) accessSync(file, constants.W_OK);
      else makeFolder(dirname(this.target));
      this.#descriptor = openSync(this.#draft, "w");
      unfinished.add(this);
      if (existing) fchmodSync(this.#descriptor, existing.mode);
    });
  }

  append(data: Uint8Array | string): void {
    this.#attempt(() => writeFileSync(this.#descriptor, data));
  }

  /** For a header that holds the file's length. */
  rewriteStart(data: Uint8Array): void {
    this.#attempt(() => writeSync(this.#descriptor, data, 0, data.length, 0));
  }

  /** `durable` waits for the medium, for what a power cut must not lose. */
  finish({ durable = false } = {}): void {
    this.#attempt(() => {
      if (durable) fsyncSync(this.#descriptor);
      renameSync(this.#draft, this.target);
      this.#close();
      if (durable) syncFolder(dirname(this.target));
    });
  }

  /** Removes the draft. Does nothing after `finish`. */
  discard(): void {
    if (!this.isOpen) return;
    this.#close();
    rmSync(this.#draft, { force: true });
  }

  /** False once it is finished, or discarded after a failure. */
  get isOpen(): boolean {
    return unfinished.has(this);
  }

  #close(): void {
    unfinished.delete(this);
    closeSync(this.#descriptor);
  }

  #attempt(operation: () => void): void {
    try {
      attempt("write", this.#name, operation);
    } catch (error) {
      this.discard();
      throw error;
    }
  }
}

/** Renaming onto a link would replace the link, so this follows it, even to a file that does not exist yet. */
export function behindLinks(file: string): string {
  if (!lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()) return file;
  if (statSync(file, { throwIfNoEntry: false })) return realpathSync(file);
  return behindLinks(resolve(realpathSync(dirname(file)), readlinkSync(file)));
}

/** A rename survives a power cut only once its folder is on the medium. */
function syncFolder(folder: string): void {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(folder, "r");
    fsyncSync(descriptor);
  } catch (error) {
    // Windows and some network file systems cannot sync a folder.
    if (!/^(EPERM|EACCES|EISDIR|EINVAL|ENOTSUP)$/.test((error as NodeJS.ErrnoException).code ?? "")) throw error;
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** One level at a time, as Node's recursive mkdir never returns under a parent that takes no folders. */
export function makeFolder(path: string, onMade?: (folder: string) => void): void {
  if (existsSync(path) || path === dirname(path)) return;
  makeFolder(dirname(path), onMade);
  try {
    mkdirSync(path);
    onMade?.(path);
  } catch (error) {
    // Another process may have made it meanwhile.
    if (!existsSync(path)) throw error;
  }
}

/** Writes a file, and its folders. A failure leaves any earlier file as it was. */
export function writeWhole(file: string, data: Uint8Array | string, options?: { durable?: boolean }): void {
  const pending = new PendingFile(file);
  pending.append(data);
  pending.finish(options);
}
