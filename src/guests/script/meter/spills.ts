// How likely a compiler is to keep a value on the stack and not in a register. SDCC searches only some of the ways to
// allot registers, so its choice cannot be foretold, and each value is charged its chance of losing.
//
// The weights add to the logarithm of the odds. They were fitted to the cycles of 468 routines, of which
// scripts/meter/routines has 221. `npm run fit-meter` fits only the prices, and leaves these as they are.

import { BYTE, FLOAT, type HeldValue, type Lifetime, MOST_RIVALS, TEXT, WORD } from "../../../rom/metered.ts";
import { BITS, type Widths } from "./widths.ts";

/** SDCC serves the outer loops first, so the third value that lasts through a loop is the usual loser. */
const BY_LIFETIME: Record<Lifetime, number> = { step: -7.1, wait: -5.3, sole: -7.9, loop: -5.3, inner: -3.75 };
const A_RIVAL = 0.89;
/** The Z80 has three pairs. More rivals than that matter only to a value that would otherwise just pass through HL. */
const PAIRS = 3;
/** A long or a float would take two pairs. */
const FOUR_BYTES = 3.8;
const TWICE_THE_ACCESSES = 0.68;
const MOST_ACCESSES = 8;
/** The longer the function, the less of the search is done. */
const TWICE_THE_STEPS = 0.72;
const USUAL_STEPS = 20;
const MOST_STEPS = 56;

/** A small number is still an `int`, unless only its low byte is kept. */
export function bitsOf([cell, kept]: HeldValue, widths: Widths): (typeof BITS)[number] {
  const width = widths.of(cell);
  return BITS[Math.min(width === BYTE || width === TEXT ? WORD : width, widths.of(kept, FLOAT))];
}

export function chanceOfSpill(value: HeldValue, widths: Widths): number {
  const [, , lifetime, accesses, steps, ...rivals] = value;
  const pairsWanted = rivals.filter((kept) => widths.of(kept, FLOAT) > BYTE).length;
  const logOdds =
    BY_LIFETIME[lifetime] +
    A_RIVAL * Math.min(pairsWanted, lifetime === "step" ? MOST_RIVALS : PAIRS) +
    (bitsOf(value, widths) === 32 ? FOUR_BYTES : 0) +
    TWICE_THE_ACCESSES * Math.log2(Math.min(accesses, MOST_ACCESSES)) +
    TWICE_THE_STEPS * Math.log2(Math.min(steps + 1, MOST_STEPS) / USUAL_STEPS);
  return 1 / (1 + Math.exp(-logOdds));
}
