// Channel 0 of the Intel 8253 timer, counting down at 1.193182 MHz. Source: HelpPC, checked in DOSBox and QEMU.
//
//   43h write  bits 7-6 channel; bits 5-4 latch the count (0), or use the low byte (1), high byte (2) or both (3);
//              bits 3-1 mode: 0 and 4 fire once, 2 repeats, 3 repeats and counts down twice a period by twos
//   40h        the divisor (0 means 65536) on write, the count on read
//
// Not modelled: channels 1 and 2, BCD counting, and the 8254's read-back. Modes 1 and 5 wait for a gate that a PC
// never pulses.

import type { Port } from "../parts/bus.ts";
import type { Clock, Timer } from "../parts/clock.ts";

const PIT_HZ = 1_193_182;
const [LATCH, LOW, HIGH, BOTH] = [0, 1, 2, 3];

export class Pit {
  readonly #clock: Clock;
  readonly #timer: Timer;
  readonly #cyclesPerTick: number;
  #mode = 3;
  #access = BOTH;
  /** The period being counted, and the one to load when it ends. */
  #period = 0x10000;
  #divisor = 0x10000;
  /** When this period began, in CPU cycles with their fraction. Undefined while waiting for a divisor. */
  #periodStart: number | undefined;
  #stoppedAt = 0;
  #lowByte: number | undefined;
  #latched: number | undefined;
  #readsHighNext = false;

  constructor(clock: Clock, interrupt: () => void) {
    this.#clock = clock;
    this.#cyclesPerTick = clock.hz / PIT_HZ;
    this.#timer = clock.timer(() => {
      if (this.#repeats) this.#count((this.#periodStart as number) + this.#period * this.#cyclesPerTick);
      interrupt();
    });
    this.#count(0);
  }

  readonly control: Port = {
    write: (value) => {
      if (value >> 6 !== 0) return;
      const access = (value >> 4) & 3;
      if (access === LATCH) {
        this.#latched ??= this.#counter();
        return;
      }
      this.#stoppedAt = this.#counter();
      this.#access = access;
      this.#mode = modeOf(value);
      this.#periodStart = this.#lowByte = this.#latched = undefined;
      this.#readsHighNext = false;
      this.#timer.cancel();
    },
    explainWrite: (value) => {
      if (value >> 6 !== 0) return `PIT channel ${value >> 6}, ignored`;
      return (value >> 4) & 3 ? `PIT mode ${modeOf(value)}` : "PIT count latched";
    },
  };

  readonly data: Port = {
    read: () => {
      const count = this.#latched ?? this.#counter();
      const isHigh = this.#access === HIGH || this.#readsHighNext;
      this.#readsHighNext = this.#access === BOTH && !isHigh;
      if (!this.#readsHighNext) this.#latched = undefined;
      return isHigh ? count >> 8 : count & 0xff;
    },
    write: (value) => {
      const divisor = this.#divisorWith(value);
      this.#lowByte = divisor === undefined ? value : undefined;
      if (divisor === undefined) return;
      this.#divisor = divisor;
      // A repeating mode finishes its present period first.
      const waits = this.#repeats && this.#periodStart !== undefined;
      if (!waits && this.#mode !== 1 && this.#mode !== 5) this.#count(this.#clock.now);
    },
    explainRead: () => "PIT count",
    explainWrite: (value) => {
      const divisor = this.#divisorWith(value);
      return divisor ? `PIT divisor ${divisor} (${(PIT_HZ / divisor).toFixed(2)} Hz)` : "PIT divisor, low byte";
    },
  };

  get #repeats(): boolean {
    return this.#mode === 2 || this.#mode === 3;
  }

  /** The divisor that this byte completes, if it completes one. */
  #divisorWith(byte: number): number | undefined {
    if (this.#access === LOW) return byte || 0x10000;
    if (this.#access === HIGH) return byte << 8 || 0x10000;
    return this.#lowByte === undefined ? undefined : (byte << 8) | this.#lowByte || 0x10000;
  }

  #count(start: number): void {
    this.#periodStart = start;
    this.#period = this.#divisor;
    this.#timer.set(start + this.#period * this.#cyclesPerTick);
  }

  #counter(): number {
    if (this.#periodStart === undefined) return this.#stoppedAt;
    const ticks = Math.floor((this.#clock.now - this.#periodStart) / this.#cyclesPerTick);
    if (this.#mode === 3) return (this.#period - ((ticks * 2) % this.#period)) & 0xfffe;
    return (this.#period - ticks) & 0xffff;
  }
}

/** Modes 6 and 7 are other names for 2 and 3. */
function modeOf(control: number): number {
  const mode = (control >> 1) & 7;
  return mode > 5 ? mode - 4 : mode;
}
