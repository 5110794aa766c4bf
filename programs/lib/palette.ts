// Palettes are three 6-bit values a colour, as the VGA's DAC takes them.

import type { Machine } from "retrocast/guest";

const DAC_WRITE_INDEX = 0x3c8;
const DAC_DATA = 0x3c9;

/** Writes colours to the DAC, from entry `first` on. */
export function loadPalette(m: Machine<"vga">, dacBytes: ArrayLike<number>, first = 0): void {
  m.out(DAC_WRITE_INDEX, first);
  for (let at = 0; at < dacBytes.length; at++) m.out(DAC_DATA, dacBytes[at]);
}

const GRAYS = [0, 5, 8, 11, 14, 17, 20, 24, 28, 32, 36, 40, 45, 50, 56, 63];

/** Three brightnesses of three saturations: the five levels that a channel takes on its way round each hue circle. */
const HUE_LEVELS = [
  [0, 16, 31, 47, 63],
  [31, 39, 47, 55, 63],
  [45, 49, 54, 58, 63],
  [0, 7, 14, 21, 28],
  [14, 17, 21, 24, 28],
  [20, 22, 24, 26, 28],
  [0, 4, 8, 12, 16],
  [8, 10, 12, 14, 16],
  [11, 12, 13, 15, 16],
];
const HUES = 24;
const BROWN = 6;

/** What the BIOS loads for mode 13h: the CGA's 16 colours, 16 grays, nine circles of 24 hues and eight blacks. */
export function biosPalette(): Uint8Array {
  const cga = Array.from({ length: 16 }, (_, index) => {
    if (index === BROWN) return [42, 21, 0];
    return [4, 2, 1].map((bit) => (index & bit ? 42 : 0) + (index & 8 ? 21 : 0));
  });
  const circles = HUE_LEVELS.flatMap((levels) => {
    // Red rises for 4 steps, stays for 8, falls for 4 and rests for 8. Green and blue follow it a third of a turn apart.
    const red = (hue: number): number => levels[Math.max(0, Math.min(hue % HUES, 4, 16 - (hue % HUES)))];
    return Array.from({ length: HUES }, (_, hue) => [red(hue), red(hue + 16), red(hue + 8)]);
  });
  const palette = new Uint8Array(256 * 3);
  palette.set([...cga, ...GRAYS.map((gray) => [gray, gray, gray]), ...circles].flat());
  return palette;
}
