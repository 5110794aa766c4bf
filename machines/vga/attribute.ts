// The attribute controller, between memory and the DAC. Source: FreeVGA, checked in DOSBox and QEMU.
//
//   3C0h write  an index and a value by turns; a read of 3DAh goes back to the index.
//               Bit 5 of the index must be set, or the screen shows only the overscan colour
//   3C0h read   the index
//   3C1h read   the value
//
// Not modelled: the border, and the lock on the first 16 registers while bit 5 is set.

import type { Port } from "../parts/bus.ts";
import { RegisterBank, type RegisterTable, type WriteHook } from "./registers.ts";

const MODE_CONTROL = 0x10;
const OVERSCAN = 0x11;
const PLANE_ENABLE = 0x12;
const PEL_PANNING = 0x13;

const DISPLAY_ENABLED = 0x20;
const SPLIT_IS_NOT_PANNED = 0x20;

const REGISTERS: RegisterTable = [
  ...Array.from({ length: 16 }, (_, index) => [`palette ${index}`, index] as const),
  ["mode control", 0x41],
  ["overscan colour", 0x00],
  ["colour plane enable", 0x0f],
  ["pel panning", 0x00],
  ["colour select", 0x00],
];

export class AttributeController extends RegisterBank {
  readonly #hook: WriteHook;
  #expectsValue = false;
  #displayBit = DISPLAY_ENABLED;

  constructor(hook: WriteHook) {
    super("attribute", REGISTERS, hook);
    this.#hook = hook;
  }

  readonly indexAndData: Port = {
    read: () => this.selected | this.#displayBit,
    write: (value) => {
      if (this.#expectsValue) this.store(value);
      else this.#select(value);
      this.#expectsValue = !this.#expectsValue;
    },
    explainRead: () => "attribute index",
    explainWrite: (value) => {
      if (this.#expectsValue) return this.data.explainWrite?.(value) ?? "";
      return `select ${this.describe(value & 0x1f)}${value & DISPLAY_ENABLED ? "" : ", display blanked"}`;
    },
  };

  expectIndex(): void {
    this.#expectsValue = false;
  }

  /** Pixels by which the picture shifts left. The register counts dots, and a pixel is two. */
  get panning(): number {
    return (this.values[PEL_PANNING] >> 1) & 3;
  }

  get pansBelowSplit(): boolean {
    return !(this.values[MODE_CONTROL] & SPLIT_IS_NOT_PANNED);
  }

  /** The DAC index for a byte of video memory, each half of which passes through the 16-entry palette. */
  colourOf(byte: number): number {
    const { values } = this;
    if (!this.#displayBit) return values[OVERSCAN];
    const planes = values[PLANE_ENABLE] & 15;
    return ((values[(byte >> 4) & planes] & 15) << 4) | (values[byte & planes] & 15);
  }

  #select(value: number): void {
    this.selected = value & 0x1f;
    if ((value & DISPLAY_ENABLED) === this.#displayBit) return;
    this.#hook(this.selected, () => {
      this.#displayBit = value & DISPLAY_ENABLED;
    });
  }
}
