// What compiled C spends on each kind of step: SDCC's on the Z80, with its software floats, and GCC's on the 486DX.

import { FITTED_CYCLES, FITTED_SPILL_WEIGHTS } from "./fitted-cycles.ts";

/** A name ends in the bits of its operands, or in `Float`. */
export type PriceName = keyof typeof FITTED_CYCLES;

export interface Prices {
  pointerBytes: number;
  cycles: Record<PriceName, number>;
  spillWeights: Record<keyof typeof FITTED_SPILL_WEIGHTS, number>;
}

const column = <Name extends string>(table: Record<Name, number[]>, cpu: number) =>
  Object.fromEntries(Object.entries<number[]>(table).map(([name, row]) => [name, row[cpu]])) as Record<Name, number>;

const fitted = (cpu: number) => ({
  cycles: column(FITTED_CYCLES, cpu),
  spillWeights: column(FITTED_SPILL_WEIGHTS, cpu),
});

export const Z80_PRICES: Prices = { pointerBytes: 2, ...fitted(0) };
export const I486_PRICES: Prices = { pointerBytes: 4, ...fitted(1) };
