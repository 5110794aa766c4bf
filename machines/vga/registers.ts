// A bank of registers behind an index port and a data port, and the two banks that need nothing more.

import type { Port } from "../parts/bus.ts";
import { hex } from "../parts/fault.ts";

/** Lets the board see a register change. It must call `apply`, which makes the change. */
export type WriteHook = (index: number, apply: () => void) => void;

/** Each register's name and the value that the BIOS gives it in mode 13h. */
export type RegisterTable = readonly (readonly [name: string, value: number])[];

export class RegisterBank {
  readonly title: string;
  readonly table: RegisterTable;
  readonly values: Uint8Array;
  protected selected = 0;
  readonly #hook: WriteHook;

  constructor(title: string, table: RegisterTable, hook: WriteHook) {
    this.title = title;
    this.table = table;
    this.values = Uint8Array.from(table, ([, value]) => value);
    this.#hook = hook;
  }

  readonly index: Port = {
    read: () => this.selected,
    write: (value) => {
      this.selected = value;
    },
    explainRead: () => `${this.title} index`,
    explainWrite: (value) => `select ${this.describe(value)}`,
  };

  readonly data: Port = {
    read: () => this.values[this.selected] ?? 0,
    write: (value) => this.store(value),
    explainRead: (value) => `${this.describe(this.selected)} is ${hex(value)}`,
    explainWrite: (value) => {
      const protectedBits = this.writableBits(this.selected) === 0xff ? "" : ", write-protected";
      return `${this.describe(this.selected)} = ${hex(value)}${protectedBits}`;
    },
  };

  describe(index: number): string {
    return `${this.title} ${hex(index)} (${this.table[index]?.[0] ?? "no such register"})`;
  }

  protected writableBits(_index: number): number {
    return 0xff;
  }

  protected store(value: number): void {
    const index = this.selected;
    if (index >= this.values.length) return;
    const writable = this.writableBits(index);
    const stored = (this.values[index] & ~writable) | (value & writable);
    if (stored === this.values[index]) return;
    this.#hook(index, () => {
      this.values[index] = stored;
    });
  }
}

export const CLOCKING_MODE = 1;
export const SCREEN_OFF = 0x20;

/** Ports 3C4h and 3C5h. */
export const SEQUENCER: RegisterTable = [
  ["reset", 0x03],
  ["clocking mode", 0x01],
  ["map mask", 0x0f],
  ["character map", 0x00],
  ["memory mode", 0x0e],
];

/** Ports 3CEh and 3CFh. */
export const GRAPHICS: RegisterTable = [
  ["set/reset", 0x00],
  ["enable set/reset", 0x00],
  ["colour compare", 0x00],
  ["data rotate", 0x00],
  ["read map", 0x00],
  ["mode", 0x40],
  ["miscellaneous", 0x05],
  ["colour don't care", 0x0f],
  ["bit mask", 0xff],
];

/** A bank of one: written at 3C2h, read at 3CCh. */
export const MISCELLANEOUS: RegisterTable = [["output", 0x63]];
