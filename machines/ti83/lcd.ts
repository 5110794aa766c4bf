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
import { Device } from "../parts/state.ts";

export const WIDTH = 96;
export const HEIGHT = 64;
const RAM_WIDTH = 120;
/** Words are known by the pixel of RAM at which they start. */
export const WORDS = RAM_WIDTH * HEIGHT;
export const BOOT_CONTRAST = 40;

/** The 10 microseconds that TI asks programs to leave between accesses. */
export const BUSY_CYCLES = 60;

const COUNTS_UP = 1;
const MOVES_COLUMNS = 2;
const COUNTER_NAMES = ["row - 1", "row + 1", "column - 1", "column + 1"];

export interface LcdWatcher {
  /** A word is about to be written, or with none, the panel is about to scroll or to go on or off. */
  willChange(word?: number): void;
}

const atPowerOn = () => ({
  /** A byte a pixel: 1 is dark. */
  ram: new Uint8Array(RAM_WIDTH * HEIGHT),
  contrast: BOOT_CONTRAST,
  isOn: true,
  wordBits: 8,
  counter: MOVES_COLUMNS | COUNTS_UP,
  row: 0,
  column: 0,
  scroll: 0,
  latch: 0,
  accessedAt: -BUSY_CYCLES,
});

export class Lcd extends Device<ReturnType<typeof atPowerOn>> {
  protected state = atPowerOn();
  watcher: LcdWatcher | undefined;
  readonly #clock: Clock;
  readonly #onLostWrite: (cyclesSinceLast: number) => void;

  constructor(clock: Clock, onLostWrite: (cyclesSinceLast: number) => void) {
    super();
    this.#clock = clock;
    this.#onLostWrite = onLostWrite;
  }

  readonly control: Port = {
    read: () =>
      (+this.#isBusy() << 7) | (+(this.state.wordBits === 8) << 6) | (+this.state.isOn << 5) | this.state.counter,
    write: (value) => this.#acceptWrite() && this.#obey(value),
    explainRead: (value) => `LCD ${value & 0x80 ? "busy" : "ready"}`,
    explainWrite: (value) => `LCD ${explainCommand(value)}${this.#lostNote()}`,
  };

  readonly data: Port = {
    read: () => {
      const word = this.state.latch;
      if (this.#isBusy()) return word;
      this.state.accessedAt = this.#clock.now;
      const first = this.#nextWord();
      const { state } = this;
      state.latch = 0;
      for (let bit = 0; bit < state.wordBits; bit++) state.latch = (state.latch << 1) | state.ram[first + bit];
      return word;
    },
    write: (value) => {
      if (!this.#acceptWrite()) return;
      const first = this.#nextWord();
      this.watcher?.willChange(first);
      const { ram, wordBits } = this.state;
      for (let bit = 0; bit < wordBits; bit++) ram[first + bit] = (value >> (wordBits - 1 - bit)) & 1;
    },
    explainRead: () => "LCD data",
    explainWrite: (value) => {
      const pixels = value
        .toString(2)
        .padStart(8, "0")
        .slice(-this.state.wordBits)
        .replaceAll("0", ".")
        .replaceAll("1", "#");
      return `LCD[${this.state.row},${this.state.column}] = ${pixels}${this.#lostNote()}`;
    },
  };

  get contrast(): number {
    return this.state.contrast;
  }

  /** As command 05h, which the OS leaves in force, but in no time. */
  countRows(): void {
    this.state.counter = COUNTS_UP;
  }

  /** Writes what the panel is driven with, a byte a pixel. */
  drive(panel: Uint8Array): void {
    if (!this.state.isOn) return void panel.fill(0);
    // Four pixels at a time.
    const from = new Int32Array(this.state.ram.buffer);
    const to = new Int32Array(panel.buffer, panel.byteOffset, panel.length / 4);
    for (let y = 0; y < HEIGHT; y++) {
      const first = ((y + this.state.scroll) % HEIGHT) * (RAM_WIDTH / 4);
      for (let word = 0; word < WIDTH / 4; word++) to[y * (WIDTH / 4) + word] = from[first + word];
    }
  }

  #isBusy(): boolean {
    return this.#clock.now - this.state.accessedAt < BUSY_CYCLES;
  }

  #lostNote(): string {
    return this.#isBusy() ? ", lost: still busy" : "";
  }

  #acceptWrite(): boolean {
    if (this.#isBusy()) {
      this.#onLostWrite(this.#clock.now - this.state.accessedAt);
      return false;
    }
    this.state.accessedAt = this.#clock.now;
    return true;
  }

  #obey(command: number): void {
    if (command >> 6 === 1 || command >> 1 === 1) this.watcher?.willChange();
    if (command >= 0xc0) this.state.contrast = command & 63;
    else if (command >= 0x80) this.state.row = command & 63;
    else if (command >= 0x40) this.state.scroll = command & 63;
    else if (command >= 0x20) this.state.column = command & 31;
    else if (command >= 0x08) return;
    else if (command >= 0x04) this.state.counter = command & 3;
    else if (command >= 0x02) this.state.isOn = command === 0x03;
    else this.state.wordBits = command ? 8 : 6;
  }

  /** Returns where the addressed word starts, and moves the counter, which wraps and never carries. */
  #nextWord(): number {
    const columns = RAM_WIDTH / this.state.wordBits;
    // The datasheet forbids a column past the last. TilEm goes back to the first.
    if (this.state.column >= columns) this.state.column = 0;
    const first = this.state.row * RAM_WIDTH + this.state.column * this.state.wordBits;
    const step = this.state.counter & COUNTS_UP ? 1 : -1;
    if (this.state.counter & MOVES_COLUMNS) this.state.column = (this.state.column + step + columns) % columns;
    else this.state.row = (this.state.row + step + HEIGHT) % HEIGHT;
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
