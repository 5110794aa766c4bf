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
import { Device } from "../parts/state.ts";
import { biosPalette } from "./bios-palette.ts";

const CHANNELS = ["red", "green", "blue"];

/** A 6-bit DAC value as 8 bits, so that 63 is 255 and `>> 2` gives the value back. */
export function expandDac(value: number): number {
  return (value << 2) | (value >> 4);
}

/** The DAC's contents at one moment. */
export interface DacColours {
  levels: Uint8Array;
  pelMask: number;
}

interface DacState extends DacColours {
  incoming: number[];
  readIndex: number;
  writeIndex: number;
  channel: number;
  isReading: boolean;
}

export class Dac extends Device<DacState> {
  protected state: DacState = {
    levels: biosPalette(),
    pelMask: 0xff,
    incoming: [0, 0, 0],
    readIndex: 0,
    writeIndex: 0,
    channel: 0,
    isReading: false,
  };
  readonly #beforeChange: () => void;
  #colours: DacColours | undefined;

  constructor(beforeChange: () => void) {
    super();
    this.#beforeChange = () => {
      beforeChange();
      this.#colours = undefined;
    };
  }

  readonly mask: Port = {
    read: () => this.state.pelMask,
    write: (value) => {
      if (value !== this.state.pelMask) this.#beforeChange();
      this.state.pelMask = value;
    },
    explainRead: () => "PEL mask",
    explainWrite: (value) => `PEL mask = ${hex(value)}`,
  };

  readonly readAddress: Port = {
    read: () => (this.state.isReading ? 3 : 0),
    write: (value) => {
      this.state.readIndex = value;
      this.#begin(true);
    },
    explainRead: (value) => `DAC is ${value ? "reading" : "writing"}`,
    explainWrite: (value) => `DAC read index ${value}`,
  };

  readonly writeAddress: Port = {
    read: () => this.state.writeIndex,
    write: (value) => {
      this.state.writeIndex = value;
      this.#begin(false);
    },
    explainRead: (value) => `DAC write index is ${value}`,
    explainWrite: (value) => `DAC write index ${value}`,
  };

  readonly data: Port = {
    read: () => {
      const { state } = this;
      const value = state.levels[state.readIndex * 3 + state.channel];
      if (this.#nextChannel()) state.readIndex = (state.readIndex + 1) & 0xff;
      return value;
    },
    write: (value) => {
      const { state } = this;
      state.incoming[state.channel] = value & 63;
      if (!this.#nextChannel()) return;
      this.#store(state.writeIndex * 3, state.incoming);
      state.writeIndex = (state.writeIndex + 1) & 0xff;
    },
    explainRead: (value) => {
      const { readIndex, channel } = this.state;
      return `DAC[${(readIndex - (channel === 0 ? 1 : 0)) & 0xff}] ${CHANNELS[(channel + 2) % 3]} is ${value}`;
    },
    explainWrite: (value) => {
      const { writeIndex, channel, incoming } = this.state;
      if (channel < 2) return `DAC ${CHANNELS[channel]} ${value & 63}`;
      return `DAC[${writeIndex}] = ${incoming[0]},${incoming[1]},${value & 63}`;
    },
  };

  /** A copy that may be kept. It is the same object until something changes. */
  colours(): DacColours {
    this.#colours ??= { levels: this.state.levels.slice(), pelMask: this.state.pelMask };
    return this.#colours;
  }

  override restore(state: DacState): void {
    super.restore(state);
    this.#colours = undefined;
  }

  #store(at: number, { 0: red, 1: green, 2: blue }: number[]): void {
    const { levels } = this.state;
    if (levels[at] === red && levels[at + 1] === green && levels[at + 2] === blue) return;
    this.#beforeChange();
    levels[at] = red;
    levels[at + 1] = green;
    levels[at + 2] = blue;
  }

  #begin(isReading: boolean): void {
    this.state.channel = 0;
    this.state.isReading = isReading;
  }

  /** Returns whether a colour is complete. */
  #nextChannel(): boolean {
    this.state.channel = (this.state.channel + 1) % 3;
    return this.state.channel === 0;
  }
}
