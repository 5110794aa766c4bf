// Notices saves by polling. Unlike the system's notifications, that sees a file replaced by a rename, one that did not
// exist, one behind a link and one on a shared drive, all in the same way.

import { statSync } from "node:fs";
import { dirname } from "node:path";

const POLL_MS = 80;

/** Changes whenever the file does. For a missing file it follows the nearest folder, where it may appear in any case. */
export function stampOf(path: string): string {
  try {
    const { ino, size, mtimeMs, ctimeMs } = statSync(path);
    return [ino, size, mtimeMs, ctimeMs].join();
  } catch {
    return dirname(path) === path ? "" : `in ${stampOf(dirname(path))}`;
  }
}

export class Watcher {
  readonly #stamps = new Map<string, string>();

  /** `onChange` is called once the files have changed and then been still for a poll, as a save may take several steps. */
  constructor(onChange: () => void) {
    let wasChanging = false;
    setInterval(() => {
      const isChanging = this.#poll();
      if (wasChanging && !isChanging) onChange();
      wasChanging = isChanging;
    }, POLL_MS).unref();
  }

  /** `stamp` was taken before the file was read, so that a save during a build is not missed. */
  add(path: string, stamp: string): void {
    if (!this.#stamps.has(path)) this.#stamps.set(path, stamp);
  }

  keepOnly(paths: Set<string>): void {
    for (const path of this.#stamps.keys()) if (!paths.has(path)) this.#stamps.delete(path);
  }

  #poll(): boolean {
    let hasChanged = false;
    for (const [path, before] of this.#stamps) {
      const stamp = stampOf(path);
      hasChanged ||= stamp !== before;
      this.#stamps.set(path, stamp);
    }
    return hasChanged;
  }
}
