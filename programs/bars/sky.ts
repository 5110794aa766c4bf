// The colour of each row of the sky: a dusk, and bars that circle in front of it.

import type { VgaMachine } from "retrocast/guest";
import { CITY_ROWS } from "./city.ts";

const BAR_ROWS = 13;
const BAR_COLOURS = [
  [63, 6, 10],
  [63, 30, 0],
  [60, 56, 0],
  [6, 56, 16],
  [0, 44, 63],
  [22, 14, 63],
  [56, 10, 56],
];
/** Angles are in 256ths of a turn. */
const BAR_SPACING = 18;
const MIDDLE_ROW = 46;
const SWING_ROWS = 42;

/** The pack step. Colours are 6-bit DAC values, three to a row. */
export function skyTables() {
  const rows = (count: number, colour: (part: number) => number[]): Uint8Array =>
    Uint8Array.from(Array.from({ length: count }, (_, row) => colour((row + 0.5) / count)).flat(), Math.round);
  return {
    sine: Int8Array.from({ length: 256 }, (_, angle) => Math.round(SWING_ROWS * Math.sin((angle * Math.PI) / 128))),
    dusk: rows(CITY_ROWS, (down) => [2 + 61 * down ** 2.5, 1 + 36 * down ** 5, 9 + 22 * Math.sin(down * 2.7)]),
    bars: BAR_COLOURS.map((colour) =>
      rows(BAR_ROWS, (down) => {
        const light = Math.sin(down * Math.PI);
        return colour.map((value) => value * light + (63 - value) * 0.75 * light ** 12);
      }),
    ),
  };
}

export function paintSky(m: VgaMachine, tables: ReturnType<typeof skyTables>, sky: Uint8Array, time: number): void {
  const { sine, dusk, bars } = tables;
  const angleOf = (bar: number): number => time + 202 + bar * BAR_SPACING;
  const nearness = (bar: number): number => sine[(angleOf(bar) + 64) & 255];
  m.copy(sky, dusk);
  for (const bar of [...bars.keys()].sort((a, b) => nearness(a) - nearness(b))) {
    m.copy(sky.subarray((MIDDLE_ROW + sine[angleOf(bar) & 255]) * 3), bars[bar]);
  }
}
