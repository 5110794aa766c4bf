// The ON key and the two timers, which share the Z80's one interrupt line. Source: WikiTI, checked in TilEm.
//
//   3 write  bits 0, 1, 2 enable ON, timer 1, timer 2, and a 0 also acknowledges; bit 3 keeps the power on in HALT
//   3 read   bits 0-2 are pending; bit 3 is 0 while ON is down. The Plus has that on port 4, and gives the mask here
//   4 write  bits 2-1 pick the timers' rate, as does bit 4 on the TI-83
//
// Unconfirmed: read bits 0 and 2, on which emulators differ. Not modelled: the Plus's link interrupt.

import type { Port } from "../parts/bus.ts";
import type { Clock, Timer } from "../parts/clock.ts";
import type { InterruptLine } from "../parts/interrupt-line.ts";
import { Device } from "../parts/state.ts";

export const ON = 1;
export const TIMER_1 = 2;
const TIMER_2 = 4;
export const POWER = 8;
const SOURCE_NAMES = ["ON", "timer 1", "timer 2"];

/** Timer 1 in hertz, by bit 4 and then bits 2-1. Timer 2 runs twice as fast. */
type Rates = number[][];
export const TI83_RATES: Rates = [
  [600, 257, 164, 120],
  [540, 231, 147, 108],
];
export const TI83_PLUS_RATES: Rates = new Array(2).fill([560, 248, 170, 118]);
const NORMAL_RATE = 0x16;

const namesOf = (bits: number): string => SOURCE_NAMES.filter((_, bit) => (bits >> bit) & 1).join(", ") || "none";

const atPowerOn = () => ({
  enabled: POWER,
  pending: 0,
  wasCleared: false,
  onIsDown: false,
  rateSetting: NORMAL_RATE,
  /** Time runs in quarters of timer 1's period. Timer 2 fires on the odd ones, between timer 1's. */
  quarter: 0,
  quarterStart: 0,
});

export class InterruptSources extends Device<ReturnType<typeof atPowerOn>> implements InterruptLine {
  protected state = atPowerOn();
  readonly #clock: Clock;
  readonly #timer: Timer;
  readonly #rates: Rates;

  constructor(clock: Clock, rates: Rates) {
    super();
    this.#rates = rates;
    this.#clock = clock;
    this.#timer = clock.timer(() => {
      this.state.quarter = (this.state.quarter + 1) % 4;
      this.state.pending |=
        this.state.enabled & (this.state.quarter % 2 ? TIMER_2 : this.state.quarter === 0 ? TIMER_1 : 0);
      this.#startQuarter(this.state.quarterStart + this.#quarterCycles());
    });
    this.#startQuarter(0);
  }

  get haltPowersDown(): boolean {
    return !(this.state.enabled & POWER);
  }

  setOnKey(down: boolean): void {
    this.state.onIsDown = down;
    if (down) this.state.pending |= this.state.enabled & ON;
  }

  get pending(): boolean {
    return this.state.pending !== 0;
  }

  /** The source stays pending until the handler clears it on port 3. Nothing drives the data bus. */
  acknowledge(): number {
    this.state.wasCleared = false;
    return 0xff;
  }

  /** Whether a source has been cleared since the CPU last took the interrupt. */
  get wasCleared(): boolean {
    return this.state.wasCleared;
  }

  readonly status: Port = {
    read: () => this.state.pending | (this.state.onIsDown ? 0 : POWER),
    explainRead: (value) => `interrupts pending: ${namesOf(value)}`,
  };

  readonly mask: Port = {
    read: () => this.state.enabled,
    write: (value) => {
      if (this.state.pending & ~value) this.state.wasCleared = true;
      this.state.enabled = value;
      this.state.pending &= value;
    },
    explainRead: (value) => `interrupts enabled: ${namesOf(value)}`,
    explainWrite: (value) => `interrupts enabled: ${namesOf(value)}`,
  };

  readonly rate: Port = {
    write: (value) => {
      if (this.#hzAt(value) === this.#hzAt(this.state.rateSetting)) return;
      this.state.rateSetting = value;
      this.#startQuarter(this.#clock.now);
    },
    explainWrite: (value) => `timer 1 at ${this.#hzAt(value)} Hz`,
  };

  #hzAt(setting: number): number {
    return this.#rates[(setting >> 4) & 1][(setting >> 1) & 3];
  }

  #quarterCycles(): number {
    return this.#clock.hz / this.#hzAt(this.state.rateSetting) / 4;
  }

  #startQuarter(cycle: number): void {
    this.state.quarterStart = cycle;
    this.#timer.set(cycle + this.#quarterCycles());
  }
}
