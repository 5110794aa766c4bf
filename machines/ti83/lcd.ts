// Toshiba T6A04 LCD driver: 120x64 pixels of RAM, of which the panel shows the left 96. Sources: the T6A04A
// datasheet and the TI-83 Plus Developer Guide, checked in TilEm.
//
//   10h write  00h/01h 6- or 8-bit words; 02h/03h display off or on; 04h-07h counter: row up/down, column left/right;
//              20h+c column; 40h+z scroll; 80h+r row; C0h+n contrast
//   10h read   bit 7 busy, 6 8-bit words, 5 display on, 1 the counter moves columns, 0 it counts up
//   11h        a word of pixels, leftmost in its top bit, after which the counter moves. A read gives the word
//              fetched by the read before it
//
// Not modelled: the op-amp and test commands (accepted, no effect). Unconfirmed: the boot contrast, and that a read
// made while busy repeats the last word.

import type { Port } from "../parts/bus.ts";
import type { Clock } from "../parts/clock.ts";

export const WIDTH = 96;
export const HEIGHT = 64;
const RAM_WIDTH = 120;

/** The 10 microseconds that TI asks programs to leave between accesses. */
export const BUSY_CYCLES = 60;

const COUNTS_UP = 1;
const MOVES_COLUMNS = 2;
const COUNTER_NAMES = ["row - 1", "row + 1", "column - 1", "column + 1"];

export class Lcd {
  contrast = 40;
  readonly #clock: Clock;
  readonly #onLostWrite: (cyclesSinceLast: number) => void;
  /** A byte a pixel: 1 is dark. */
  readonly #ram = new Uint8Array(RAM_WIDTH * HEIGHT);
  #isOn = true;
  #wordBits = 8;
  #counter = MOVES_COLUMNS | COUNTS_UP;
  #row = 0;
  #column = 0;
  #scroll = 0;
  #latch = 0;
  #accessedAt = -BUSY_CYCLES;

  constructor(clock: Clock, onLostWrite: (cyclesSinceLast: number) => void) {
    this.#clock = clock;
    this.#onLostWrite = onLostWrite;
  }

  readonly control: Port = {
    read: () => (+this.#isBusy << 7) | (+(this.#wordBits === 8) << 6) | (+this.#isOn << 5) | this.#counter,
    write: (value) => this.#acceptWrite() && this.#obey(value),
    explainRead: (value) => `LCD ${value & 0x80 ? "busy" : "ready"}`,
    explainWrite: (value) => `LCD ${explainCommand(value)}${this.#lostNote}`,
  };

  readonly data: Port = {
    read: () => {
      const word = this.#latch;
      if (this.#isBusy) return word;
      this.#accessedAt = this.#clock.now;
      const first = this.#nextWord();
      this.#latch = this.#ram.subarray(first, first + this.#wordBits).reduce((bits, pixel) => (bits << 1) | pixel, 0);
      return word;
    },
    write: (value) => {
      if (!this.#acceptWrite()) return;
      const first = this.#nextWord();
      for (let bit = 0; bit < this.#wordBits; bit++) this.#ram[first + bit] = (value >> (this.#wordBits - 1 - bit)) & 1;
    },
    explainRead: () => "LCD data",
    explainWrite: (value) => {
      const pixels = value
        .toString(2)
        .padStart(8, "0")
        .slice(-this.#wordBits)
        .replaceAll("0", ".")
        .replaceAll("1", "#");
      return `LCD[${this.#row},${this.#column}] = ${pixels}${this.#lostNote}`;
    },
  };

  /** Writes what the panel is driven with, a byte a pixel. */
  drive(panel: Uint8Array): void {
    if (!this.#isOn) return void panel.fill(0);
    for (let y = 0; y < HEIGHT; y++) {
      const first = ((y + this.#scroll) % HEIGHT) * RAM_WIDTH;
      panel.set(this.#ram.subarray(first, first + WIDTH), y * WIDTH);
    }
  }

  get #isBusy(): boolean {
    return this.#clock.now - this.#accessedAt < BUSY_CYCLES;
  }

  get #lostNote(): string {
    return this.#isBusy ? ", lost: still busy" : "";
  }

  #acceptWrite(): boolean {
    if (this.#isBusy) {
      this.#onLostWrite(this.#clock.now - this.#accessedAt);
      return false;
    }
    this.#accessedAt = this.#clock.now;
    return true;
  }

  #obey(command: number): void {
    if (command >= 0xc0) this.contrast = command & 63;
    else if (command >= 0x80) this.#row = command & 63;
    else if (command >= 0x40) this.#scroll = command & 63;
    else if (command >= 0x20) this.#column = command & 31;
    else if (command >= 0x08) return;
    else if (command >= 0x04) this.#counter = command & 3;
    else if (command >= 0x02) this.#isOn = command === 0x03;
    else this.#wordBits = command ? 8 : 6;
  }

  /** Returns where the addressed word starts, and moves the counter, which wraps and never carries. */
  #nextWord(): number {
    const columns = RAM_WIDTH / this.#wordBits;
    // The datasheet forbids a column past the last. TilEm goes back to the first.
    if (this.#column >= columns) this.#column = 0;
    const first = this.#row * RAM_WIDTH + this.#column * this.#wordBits;
    const step = this.#counter & COUNTS_UP ? 1 : -1;
    if (this.#counter & MOVES_COLUMNS) this.#column = (this.#column + step + columns) % columns;
    else this.#row = (this.#row + step + HEIGHT) % HEIGHT;
    return first;
  }
}

function explainCommand(command: number): string {
  if (command >= 0xc0) return `contrast ${command & 63}`;
  if (command >= 0x80) return `row ${command & 63}`;
  if (command >= 0x40) return `scroll ${command & 63}`;
  if (command >= 0x20) return `column ${command & 31}`;
  if (command >= 0x08) return command >= 0x18 ? "test mode" : "op-amp power";
  if (command >= 0x04) return `counter: ${COUNTER_NAMES[command & 3]}`;
  return ["6-bit words", "8-bit words", "display off", "display on"][command];
}
