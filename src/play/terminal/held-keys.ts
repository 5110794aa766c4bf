// Which keys are down. Most terminals send only presses and their repeats, so there a key is let go when those stop.

import type { Key } from "./keyboard.ts";

/** Longer than the gap between a keyboard's repeats, and short enough that a tap is a small step. */
export const DEFAULT_HOLD_MS = 150;

/** Such a terminal repeats only the last key pressed, so pairs that games need are given keys of their own. */
const DIAGONALS: Record<string, string[]> = {
  Home: ["ArrowUp", "ArrowLeft"],
  PageUp: ["ArrowUp", "ArrowRight"],
  End: ["ArrowDown", "ArrowLeft"],
  PageDown: ["ArrowDown", "ArrowRight"],
};

function chordOf({ code, shift, alt, control }: Key): string[] {
  if (!code.startsWith("Arrow")) return DIAGONALS[code] ?? [code];
  return [code, ...(shift ? ["KeyZ"] : []), ...(alt || control ? ["KeyX"] : [])];
}

/** Keys are named as KeyboardEvent.code. Times are in milliseconds. */
export class HeldKeys {
  readonly #holdMs: number;
  readonly #onChange: (code: string, isDown: boolean) => void;
  readonly #heldUntil = new Map<string, number>();

  /** `holdMs` is how long a press lasts if no repeat follows it. */
  constructor(onChange: (code: string, isDown: boolean) => void, holdMs = DEFAULT_HOLD_MS) {
    this.#onChange = onChange;
    this.#holdMs = holdMs;
  }

  accept(key: Key, now: number): void {
    if (key.code === "FocusLost") this.expire(Number.POSITIVE_INFINITY);
    else if (key.action === "release") this.#release(key.code);
    else if (key.reportsRelease) this.#hold(key.code, Number.POSITIVE_INFINITY);
    else {
      for (const code of chordOf(key)) {
        this.#hold(code, now + (this.#heldUntil.has(code) ? DEFAULT_HOLD_MS : this.#holdMs));
      }
    }
  }

  /** Lets go of the keys whose time is up. */
  expire(now: number): void {
    for (const [code, until] of this.#heldUntil) if (until <= now) this.#release(code);
  }

  #hold(code: string, until: number): void {
    if (!this.#heldUntil.has(code)) this.#onChange(code, true);
    this.#heldUntil.set(code, until);
  }

  #release(code: string): void {
    if (this.#heldUntil.delete(code)) this.#onChange(code, false);
  }
}
