// Intel 8259A interrupt controller, as the BIOS leaves it: edge-triggered, fixed priority with line 0 highest.
//
//   20h write  end of interrupt (20h, or 60h + line); read select (0Ah requests, 0Bh in service); start of set-up
//   20h read   the selected register
//   21h        the mask: a set bit holds a line's requests back
//
// Not modelled: rotating priority, polling, special mask, and the second controller.

import type { Port } from "../parts/bus.ts";

const SET_UP = 0x10;
const SELECT = 0x08;
const END_OF_INTERRUPT = 0x20;
const SPECIFIC = 0x40;
const AUTOMATIC_EOI = 0x02;

const lowestBit = (bits: number): number => bits & -bits;
const lineOf = (bit: number): number => 31 - Math.clz32(bit);

export class Pic {
  mask = 0xfc;
  inService = 0;
  #requests = 0;
  #readsInService = false;
  #automaticEoi = false;
  /** The numbers of the set-up words still to come on 21h. */
  #awaitedWords: number[] = [];
  readonly #onChange: () => void;

  /** `onChange` is called after a write that may have let a request through. */
  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  raise(line: number): void {
    this.#requests |= 1 << line;
  }

  /** A device that drops its line before service takes its request back. */
  lower(line: number): void {
    this.#requests &= ~(1 << line);
  }

  /** The line to serve, or -1: unmasked, and of higher priority than any line in service. */
  requested(): number {
    return lineOf(lowestBit(this.#requests & ~this.mask & (lowestBit(this.inService) - 1)));
  }

  accept(line: number): void {
    this.lower(line);
    if (!this.#automaticEoi) this.inService |= 1 << line;
  }

  endInterrupt(line: number): void {
    this.inService &= ~(1 << line);
  }

  readonly command: Port = {
    read: () => (this.#readsInService ? this.inService : this.#requests),
    write: (value) => {
      if (value & SET_UP) this.#beginSetUp(value);
      else if (value & SELECT) this.#readsInService = value & 2 ? (value & 1) === 1 : this.#readsInService;
      else if (value & END_OF_INTERRUPT) this.inService &= ~this.#endedBy(value);
      this.#onChange();
    },
    explainRead: () => (this.#readsInService ? "PIC lines in service" : "PIC lines requested"),
    explainWrite: (value) => {
      if (value & SET_UP) return "PIC set-up";
      if (value & SELECT || !(value & END_OF_INTERRUPT)) return "PIC mode";
      return this.#endedBy(value) ? `EOI for IRQ${lineOf(this.#endedBy(value))}` : "EOI with nothing in service";
    },
  };

  readonly data: Port = {
    read: () => this.mask,
    write: (value) => {
      const word = this.#awaitedWords.shift();
      if (word === undefined) this.mask = value;
      if (word === 4) this.#automaticEoi = (value & AUTOMATIC_EOI) !== 0;
      this.#onChange();
    },
    explainRead: () => "PIC mask",
    explainWrite: (value) => {
      if (this.#awaitedWords.length > 0) return `PIC set-up word ${this.#awaitedWords[0]}`;
      return `PIC mask: IRQ0 ${value & 1 ? "off" : "on"}, IRQ1 ${value & 2 ? "off" : "on"}`;
    },
  };

  #endedBy(command: number): number {
    return command & SPECIFIC ? 1 << (command & 7) : lowestBit(this.inService);
  }

  #beginSetUp(value: number): void {
    const [wantsFourthWord, isAlone] = [value & 1, value & 2];
    this.#awaitedWords = [2, ...(isAlone ? [] : [3]), ...(wantsFourthWord ? [4] : [])];
    this.mask = this.inService = this.#requests = 0;
    this.#readsInService = this.#automaticEoi = false;
  }
}
