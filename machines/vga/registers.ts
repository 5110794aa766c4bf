// A bank of registers behind an index port and a data port.

import type { Port } from "../parts/bus.ts";
import { hex } from "../parts/fault.ts";
import type { Stateful } from "../parts/state.ts";

/** Each register's name, the bits that it has, and those of them that change what the screen shows. */
export type RegisterTable = readonly (readonly [name: string, bits: number, displayBits: number])[];

export interface RegisterListener {
  /** Bits that shape the picture are about to change. */
  beforeDisplayChange(bank: RegisterBank, index: number): void;
  afterDisplayChange(bank: RegisterBank): void;
  afterChange(bank: RegisterBank, index: number): void;
}

export interface BankState {
  values: Uint8Array;
  selected: number;
}

export class RegisterBank implements Stateful<BankState> {
  readonly values: Uint8Array;
  protected selected = 0;
  protected readonly listener: RegisterListener;
  readonly #title: string;
  readonly #table: RegisterTable;

  constructor(title: string, table: RegisterTable, values: readonly number[], listener: RegisterListener) {
    this.#title = title;
    this.#table = table;
    this.values = Uint8Array.from(values);
    this.listener = listener;
  }

  readonly index: Port = {
    read: () => this.selected,
    write: (value) => {
      this.selected = value;
    },
    explainRead: () => `${this.#title} index`,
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
    return `${this.#title} ${hex(index)} (${this.#table[index]?.[0] ?? "no such register"})`;
  }

  save(): BankState {
    return { values: this.values.slice(), selected: this.selected };
  }

  restore({ values, selected }: BankState): void {
    this.values.set(values);
    this.selected = selected;
  }

  protected writableBits(_index: number): number {
    return 0xff;
  }

  protected store(value: number): void {
    const index = this.selected;
    if (index >= this.values.length) return;
    // Quicker than unpacking an array.
    const { 1: bits, 2: displayBits } = this.#table[index];
    const changed = (this.values[index] ^ value) & bits & this.writableBits(index);
    if (changed === 0) return;
    if (changed & displayBits) this.listener.beforeDisplayChange(this, index);
    this.values[index] ^= changed;
    if (changed & displayBits) this.listener.afterDisplayChange(this);
    this.listener.afterChange(this, index);
  }
}
