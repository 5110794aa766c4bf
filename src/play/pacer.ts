import { FRAMES_PER_SECOND } from "../../machines/parts/board.ts";

const TICK_MS = 1000 / FRAMES_PER_SECOND;
/** A host that falls further behind than this slows the game, and does not race to catch up. */
const MOST_TICKS_OWED = 3;

/** Keeps live play at 35 ticks a second of the host's time, without drift. Times are in milliseconds. */
export class Pacer {
  #nextTick: number | undefined;

  /** How many ticks to run now. */
  due(now: number): number {
    const next = Math.max(this.#nextTick ?? now, now - (MOST_TICKS_OWED - 1) * TICK_MS);
    const ticks = Math.max(0, Math.floor((now - next) / TICK_MS + 1e-9) + 1);
    this.#nextTick = next + ticks * TICK_MS;
    return ticks;
  }

  /** How long until the next tick. */
  delay(now: number): number {
    return Math.max(0, (this.#nextTick ?? now) - now);
  }
}
