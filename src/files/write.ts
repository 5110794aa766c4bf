// The one way output files are written: whole or not at all.

import {
  accessSync,
  closeSync,
  constants,
  existsSync,
  fchmodSync,
  fsyncSync,
  mkdirSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join } from "node:path";
import { InputError } from "../common/errors.ts";
import { attempt } from "./system-error.ts";

const unfinished = new Set<PendingFile>();
process.on("exit", () => {
  for (const file of unfinished) file.discard();
});

/** A file that grows under a hidden name, and takes its real one only when `finish` is called. */
export class PendingFile {
  readonly #name: string;
  readonly #target: string;
  readonly #draft: string;
  #descriptor = -1;

  constructor(file: string) {
    this.#name = file;
    const existing = attempt("write", file, () => statSync(file, { throwIfNoEntry: false }));
    if (existing && !existing.isFile()) throw new InputError("cannot write: it is not a plain file", { file });
    // Renaming onto a link would replace the link, not the file behind it.
    this.#target = existing ? realpathSync(file) : file;
    this.#draft = join(dirname(this.#target), `.${basename(this.#target)}.${process.pid}.tmp`);
    this.#attempt(() => {
      // A rename would go through even where the file is marked read-only.
      if (existing) accessSync(file, constants.W_OK);
      else makeFolder(dirname(file));
      this.#descriptor = openSync(this.#draft, "w");
      unfinished.add(this);
      if (existing) fchmodSync(this.#descriptor, existing.mode);
    });
  }

  append(data: Uint8Array | string): void {
    this.#attempt(() => writeFileSync(this.#descriptor, data));
  }

  /** `durable` waits for the medium, for what a power cut must not lose. */
  finish({ durable = false } = {}): void {
    this.#attempt(() => {
      if (durable) fsyncSync(this.#descriptor);
      renameSync(this.#draft, this.#target);
      this.#close();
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
