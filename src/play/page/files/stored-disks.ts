// One machine's disks for one program and level, in the browser's storage, which other tabs may be using too.
//
//   retrocast/BUILD/MACHINE/current       the name of the disk in use, or nothing for a blank one
//   retrocast/BUILD/MACHINE/TIME-RANDOM   a disk, in base 64. Those not in use are "set aside"
//   retrocast/BUILD/MACHINE, and /aside   the two disks of version 0.1. With no /current, the first is in use
//
// A disk is never written over. Erase and Restore only change /current, and a save is a new disk. The disk that a save
// was played from is removed once that save is safely stored; any other stays until the user deletes it.

import type { MachineId } from "../../../../machines/machine.ts";
import { fromBase64, toBase64 } from "../base64.ts";

export interface StoredDisk {
  name: string;
  bytes: number;
  /** In milliseconds since 1970. The disks of version 0.1 have none. */
  savedAt: number | undefined;
  isCurrent: boolean;
}

/**
 * Call this before anything uses the storage or listens to it. A page from a file can ask for its storage so soon
 * that Chromium gives it an empty one, which keeps nothing. Making an object URL waits for the browser's main process,
 * and that is long enough.
 */
export function waitForStorage(): void {
  URL.revokeObjectURL(URL.createObjectURL(new Blob()));
}

export class StoredDisks {
  /** Why the last change lasts only as long as this tab. */
  problem: string | undefined;
  readonly #prefix: string;
  readonly #pointer: string;
  readonly #onChange: () => void;
  /** What the browser refused to store. */
  readonly #unstored = new Map<string, string>();

  constructor(buildId: string, machine: MachineId, onChange: () => void) {
    this.#prefix = `retrocast/${buildId}/${machine}`;
    this.#pointer = `${this.#prefix}/current`;
    this.#onChange = onChange;
  }

  /** Undefined for a blank disk. */
  current(): Uint8Array | undefined {
    const text = this.#read(this.#currentName());
    return text ? fromBase64(text) : undefined;
  }

  /** The newest first. */
  list(): StoredDisk[] {
    const current = this.#currentName();
    const disks = this.#names().map((name) => ({
      name,
      bytes: Math.floor((this.#read(name) ?? "").replace(/=+$/, "").length * 0.75),
      savedAt: Number.parseInt(name.slice(this.#prefix.length + 1), 10) || undefined,
      isCurrent: name === current,
    }));
    return disks.sort((a, b) => (b.savedAt ?? 0) - (a.savedAt ?? 0));
  }

  /** Stores a disk and puts it in use. `replaced` is what the guest's disk held before it saved this. */
  add(contents: Uint8Array, replaced?: Uint8Array): void {
    const [text, earlier] = [toBase64(contents), this.#currentName()];
    const isSuccessor = replaced !== undefined && this.#read(earlier) === toBase64(replaced);
    const name =
      this.#names().find((other) => this.#read(other) === text) ??
      `${this.#prefix}/${Date.now()}-${Math.random().toString(36).slice(2)}`;
    const isStored = this.#write(name, text) && this.#write(this.#pointer, name);
    if (!isStored) this.#unstored.set(this.#pointer, name);
    if (isSuccessor && earlier !== name && (isStored || this.#unstored.has(earlier))) this.delete(earlier);
    else this.#onChange();
  }

  /** Puts a disk in use, or with no name a blank one. */
  use(name = ""): void {
    const unstored = this.#unstored.get(name);
    if (unstored === undefined || this.#write(name, unstored)) this.#write(this.#pointer, name);
    else this.#unstored.set(this.#pointer, name);
    this.#onChange();
  }

  delete(name: string): void {
    if (!this.#unstored.delete(name)) storage()?.removeItem(name);
    this.#onChange();
  }

  #currentName(): string {
    return this.#read(this.#pointer) ?? this.#prefix;
  }

  #names(): string[] {
    const keys = new Set([...Object.keys(storage() ?? {}), ...this.#unstored.keys()]);
    return [...keys].filter((key) => `${key}/`.startsWith(`${this.#prefix}/`) && key !== this.#pointer);
  }

  #read(key: string): string | undefined {
    return this.#unstored.get(key) ?? storage()?.getItem(key) ?? undefined;
  }

  /** Returns whether the browser kept it. */
  #write(key: string, text: string): boolean {
    try {
      if (localStorage.getItem(key) !== text) localStorage.setItem(key, text);
      this.#unstored.delete(key);
      if (this.#unstored.size === 0) this.problem = undefined;
      return true;
    } catch (error) {
      this.#unstored.set(key, text);
      this.problem = `This browser is not keeping the disk (${(error as Error).name}). Download it to keep a save.`;
      return false;
    }
  }
}

/** Where storage is turned off, even naming it throws. */
function storage(): Storage | undefined {
  try {
    return localStorage;
  } catch {
    return undefined;
  }
}
