// The palette DAC: 256 colours of three 6-bit values. Sources: ADV476 datasheet, checked in DOSBox and QEMU.
//
//   3C6h        PEL mask, ANDed with every pixel
//   3C7h write  the colour to read next;  read: 3 after that, 0 after a write to 3C8h
//   3C8h        the colour to write next
//   3C9h        red, green, blue, then on to the next colour. A colour changes only when its blue arrives
//
// Cards differ when reads and writes are mixed without a new index. Here each keeps its own index.

import type { Port } from "../parts/bus.ts";
import { hex } from "../parts/fault.ts";
import { biosPalette } from "./bios-palette.ts";

const CHANNELS = ["red", "green", "blue"];

/** A 6-bit DAC value as 8 bits, so that 63 is 255 and `>> 2` gives the value back. */
export function expandDac(value: number): number {
  return (value << 2) | (value >> 4);
}

export class Dac {
  readonly colours = biosPalette();
  pelMask = 0xff;
  readonly #beforeChange: () => void;
  readonly #incoming = new Uint8Array(3);
  #readIndex = 0;
  #writeIndex = 0;
  #channel = 0;
  #reading = false;

  constructor(beforeChange: () => void) {
    this.#beforeChange = beforeChange;
  }

  readonly mask: Port = {
    read: () => this.pelMask,
    write: (value) => {
      if (value !== this.pelMask) this.#beforeChange();
      this.pelMask = value;
    },
    explainRead: () => "PEL mask",
    explainWrite: (value) => `PEL mask = ${hex(value)}`,
  };

  readonly readAddress: Port = {
    read: () => (this.#reading ? 3 : 0),
    write: (value) => {
      this.#readIndex = value;
      this.#channel = 0;
      this.#reading = true;
    },
    explainRead: (value) => `DAC is ${value ? "reading" : "writing"}`,
    explainWrite: (value) => `DAC read index ${value}`,
  };

  readonly writeAddress: Port = {
    read: () => this.#writeIndex,
    write: (value) => {
      this.#writeIndex = value;
      this.#channel = 0;
      this.#reading = false;
    },
    explainRead: (value) => `DAC write index is ${value}`,
    explainWrite: (value) => `DAC write index ${value}`,
  };

  readonly data: Port = {
    read: () => {
      const value = this.colours[this.#readIndex * 3 + this.#channel];
      if (this.#nextChannel()) this.#readIndex = (this.#readIndex + 1) & 0xff;
      return value;
    },
    write: (value) => {
      this.#incoming[this.#channel] = value & 63;
      if (!this.#nextChannel()) return;
      const entry = this.#writeIndex * 3;
      if (this.#incoming.some((level, channel) => level !== this.colours[entry + channel])) this.#beforeChange();
      this.colours.set(this.#incoming, entry);
      this.#writeIndex = (this.#writeIndex + 1) & 0xff;
    },
    explainRead: (value) => {
      const index = (this.#readIndex - (this.#channel === 0 ? 1 : 0)) & 0xff;
      return `DAC[${index}] ${CHANNELS[(this.#channel + 2) % 3]} is ${value}`;
    },
    explainWrite: (value) => {
      if (this.#channel < 2) return `DAC ${CHANNELS[this.#channel]} ${value & 63}`;
      return `DAC[${this.#writeIndex}] = ${this.#incoming[0]},${this.#incoming[1]},${value & 63}`;
    },
  };

  /** Returns whether a colour is complete. */
  #nextChannel(): boolean {
    this.#channel = (this.#channel + 1) % 3;
    return this.#channel === 0;
  }
}
