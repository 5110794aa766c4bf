// The board's one clock, in CPU cycles, with the devices' timers and the accounts of where time went.

import type { Stateful } from "./state.ts";

/** What cycles are spent on. Idling between a script guest's frames is on no account. */
export const ACCOUNTS = ["ports", "alu", "copies", "waiting", "declared", "code", "firmware"] as const;
export const PORTS = 0;
export const ALU = 1;
export const COPIES = 2;
export const WAITING = 3;
export const DECLARED = 4;
export const CODE = 5;
export const FIRMWARE = 6;
export const IDLE = 7;

export type Cost = Record<(typeof ACCOUNTS)[number], number>;

export interface Timer {
  /** Fires once when the clock reaches `cycle`, replacing any earlier setting. */
  set(cycle: number): void;
  cancel(): void;
}

interface ClockState {
  now: number;
  spent: Float64Array;
  timers: number[];
}

export class Clock implements Stateful<ClockState> {
  readonly hz: number;
  /** It starts as a double. V8 would otherwise compile all its users again when it outgrows a small integer. */
  now = Number.NaN;
  /** When the next timer fires. */
  due = Number.POSITIVE_INFINITY;

  readonly #spent = new Float64Array(IDLE + 1);
  readonly #timers: { at: number; fire: () => void }[] = [];
  #isStopped = false;

  constructor(hz: number) {
    this.hz = hz;
    this.now = 0;
  }

  /** Make timers while the board is built: a saved state knows them by their order. */
  timer(fire: () => void): Timer {
    const timer = { at: Number.POSITIVE_INFINITY, fire };
    this.#timers.push(timer);
    const set = (cycle: number): void => {
      timer.at = Math.max(Math.ceil(cycle), this.now + 1);
      this.#findDue();
    };
    return { set, cancel: () => set(Number.POSITIVE_INFINITY) };
  }

  /** Time passes. Each timer that falls within it fires with `now` at its own cycle. */
  spend(account: number, cycles: number): void {
    if (this.#isStopped) return;
    this.#spent[account] += cycles;
    const end = this.now + cycles;
    while (end >= this.due) this.#fireDue();
    this.now = end;
  }

  passUntil(cycle: number, account = IDLE): void {
    if (cycle > this.now) this.spend(account, cycle - this.now);
  }

  /** For firmware's start-up, which comes before the run's time begins. */
  withoutTime<Result>(action: () => Result): Result {
    this.#isStopped = true;
    try {
      return action();
    } finally {
      this.#isStopped = false;
    }
  }

  /** Returns what was spent since the last call. */
  takeCost(): Cost {
    const [ports, alu, copies, waiting, declared, code, firmware] = this.#spent;
    this.#spent.fill(0);
    return { ports, alu, copies, waiting, declared, code, firmware };
  }

  save(): ClockState {
    return { now: this.now, spent: this.#spent.slice(), timers: this.#timers.map(({ at }) => at) };
  }

  restore({ now, spent, timers }: ClockState): void {
    this.now = now;
    this.#spent.set(spent);
    for (const [index, timer] of this.#timers.entries()) timer.at = timers[index];
    this.#findDue();
  }

  #fireDue(): void {
    this.now = this.due;
    for (const timer of this.#timers) {
      if (timer.at > this.now) continue;
      timer.at = Number.POSITIVE_INFINITY;
      timer.fire();
    }
    this.#findDue();
  }

  #findDue(): void {
    this.due = Number.POSITIVE_INFINITY;
    for (const { at } of this.#timers) this.due = Math.min(this.due, at);
  }
}

export function totalOf({ ports, alu, copies, waiting, declared, code, firmware }: Cost): number {
  return ports + alu + copies + waiting + declared + code + firmware;
}
