// Palettes are three 6-bit values a colour, as the VGA's DAC takes them.

import type { Machine } from "retrocast/guest";

const DAC_WRITE_INDEX = 0x3c8;
const DAC_DATA = 0x3c9;

/** Writes colours to the DAC, from entry `first` on. */
export function loadPalette(m: Machine<"vga">, dacBytes: ArrayLike<number>, first = 0): void {
  m.out(DAC_WRITE_INDEX, first);
  for (let at = 0; at < dacBytes.length; at++) m.out(DAC_DATA, dacBytes[at]);
}
