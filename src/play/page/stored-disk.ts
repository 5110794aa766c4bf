// One machine's disk for one program and level, in the browser's storage. Erasing it only sets it aside.

import type { MachineId } from "../../../machines/machine.ts";
import { fromBase64, toBase64 } from "./base64.ts";

export class StoredDisk {
  /** What the guest last saved, even if the browser would not keep it. */
  contents: Uint8Array | undefined;
  /** What `swap` brings back. */
  aside: Uint8Array | undefined;
  /** Why the last change was not kept. */
  problem: string | undefined;
  readonly #key: string;

  constructor(buildId: string, machine: MachineId) {
    this.#key = `retrocast/${buildId}/${machine}`;
    this.#attempt(() => {
      this.contents = read(this.#key);
      this.aside = read(`${this.#key}/aside`);
    });
  }

  write(contents: Uint8Array): void {
    this.contents = contents;
    this.#attempt(() => store(this.#key, contents));
  }

  setAside(): void {
    if (!this.contents) return;
    this.aside = undefined;
    this.swap();
  }

  swap(): void {
    [this.contents, this.aside] = [this.aside, this.contents];
    this.#attempt(() => {
      store(`${this.#key}/aside`, this.aside);
      store(this.#key, this.contents);
    });
  }

  /** Storage may be full, or turned off. */
  #attempt(action: () => void): void {
    try {
      action();
      this.problem = undefined;
    } catch (error) {
      this.problem = `This browser is not keeping the disk (${(error as Error).name}). Download it to keep a save.`;
    }
  }
}

function read(key: string): Uint8Array | undefined {
  const text = localStorage.getItem(key);
  return text ? fromBase64(text) : undefined;
}

function store(key: string, contents: Uint8Array | undefined): void {
  if (contents) localStorage.setItem(key, toBase64(contents));
  else localStorage.removeItem(key);
}
