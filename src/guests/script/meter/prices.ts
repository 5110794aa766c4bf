// What compiled C spends on each kind of step: SDCC's on the Z80, with its software floats, and GCC's on the 486DX.

import { FITTED_CYCLES } from "./fitted-cycles.ts";

/** A name ends in the bits of its operands, or in `Float`. */
export type PriceName = keyof typeof FITTED_CYCLES;

export interface Prices {
  pointerBytes: number;
  cycles: Record<PriceName, number>;
}

const column = (cpu: number) =>
  Object.fromEntries(Object.entries(FITTED_CYCLES).map(([name, row]) => [name, row[cpu]])) as Prices["cycles"];

export const Z80_PRICES: Prices = { pointerBytes: 2, cycles: column(0) };
export const I486_PRICES: Prices = { pointerBytes: 4, cycles: column(1) };
