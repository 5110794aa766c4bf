// Mistakes that real hardware punishes in silence. The run goes on as it would there, and each is reported once.

export type MistakeKind = "lost-lcd-write" | "missing-eoi" | "keyboard-overflow" | "unmapped-port";

/** `site` was created while the guest stood on the line to blame. */
export type MistakeListener = (kind: MistakeKind, message: string, site: Error | undefined) => void;

/** A guest that scans every port would otherwise report 65,536 of them. */
const MOST_REPORTS = 16;

export class Mistakes {
  readonly #listener: MistakeListener;
  readonly #seen = new Set<string>();

  constructor(listener: MistakeListener) {
    this.#listener = listener;
  }

  /** `subject` tells apart mistakes of one kind, such as two ports. `site` defaults to the guest's present line. */
  report(kind: MistakeKind, subject: number, message: string, site?: Error): void {
    const key = `${kind} ${subject}`;
    if (this.#seen.has(key) || (kind === "unmapped-port" && this.#seen.size >= MOST_REPORTS)) return;
    this.#seen.add(key);
    this.#listener(kind, message, site ?? new Error());
  }
}
