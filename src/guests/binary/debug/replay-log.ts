// A saved state, and all that was done to the machine since. A run is exact, so the recent past can be run again under
// watch. That is how a fault gets its last instructions, and a budget its costliest routines, at no cost to other runs.

import type { Clock } from "../../../../machines/parts/clock.ts";
import type { Stateful } from "../../../../machines/parts/state.ts";

/** A state is saved this often, in board time or in actions, which bounds a replay. */
const SECONDS_KEPT = 2;
const ACTIONS_KEPT = 1000;

export class ReplayLog {
  /** Set during a replay, which must report nothing twice. */
  isReplaying = false;

  readonly #clock: Clock;
  readonly #machine: Stateful;
  #saved: { state: unknown; cycle: number } | undefined;
  #actions: (() => unknown)[] = [];

  constructor(clock: Clock, machine: Stateful) {
    this.#clock = clock;
    this.#machine = machine;
  }

  perform<Result>(action: () => Result): Result {
    const { now, hz } = this.#clock;
    if (!this.#saved || now - this.#saved.cycle > SECONDS_KEPT * hz || this.#actions.length >= ACTIONS_KEPT) {
      this.#saved = { state: this.#machine.save(this.#saved?.state), cycle: now };
      this.#actions = [];
    }
    this.#actions.push(action);
    return action();
  }

  /** For when the machine has been changed in some other way. */
  forget(): void {
    this.#saved = undefined;
  }

  /** Ends where the machine is now, and throws what the last action threw. `beforeLast` runs just before that one. */
  replay(beforeLast?: () => void): void {
    if (!this.#saved) return;
    this.isReplaying = true;
    try {
      this.#machine.restore(this.#saved.state);
      for (const [index, action] of this.#actions.entries()) {
        if (index === this.#actions.length - 1) beforeLast?.();
        action();
      }
    } finally {
      this.isReplaying = false;
      this.forget();
    }
  }
}
