// How likely a compiler is to keep a value on the stack and not in a register. SDCC searches only some of the ways to
// allot registers, so its choice cannot be foretold, and each value is charged its chance of losing.

import { BYTE, FLOAT, type HeldValue, TEXT, WORD } from "../../../rom/metered.ts";
import type { Prices } from "./prices.ts";
import { BITS, type Widths } from "./widths.ts";

/** BC, DE and HL. */
const PAIRS = 3;
// More than these change nothing.
const MOST_USES = 7;
const MOST_STEPS = 56;
const USUAL_STEPS = 20;

/** A small number is still an `int`, unless only its low byte is kept. */
export function bitsOf([cell, kept]: HeldValue, widths: Widths): (typeof BITS)[number] {
  const width = widths.of(cell);
  return BITS[Math.min(width === BYTE || width === TEXT ? WORD : width, widths.of(kept, FLOAT))];
}

const doublings = (uses: number): number => Math.log2(1 + Math.min(uses, MOST_USES));

/** The weights are fitted with the prices, and add to the logarithm of the odds. */
export function chanceOfSpill(value: HeldValue, widths: Widths, weights: Prices["spillWeights"]): number {
  const [, , lifetime, reads, writes, addresses, steps, ...rivals] = value;
  if (lifetime === "pushed") return 1;
  if (lifetime === "outside") return 0;
  const pairs = rivals.filter((kept) => widths.of(kept, FLOAT) > BYTE).length;
  const logOdds =
    weights[lifetime] +
    weights.pair * pairs +
    // SDCC serves the outer loops first.
    (lifetime === "inner" && pairs >= PAIRS ? weights.noPairLeft : 0) +
    // A result passes through A or HL, unless a byte is waiting there.
    (lifetime === "step" ? weights.byte * (rivals.length - pairs) : 0) +
    weights.reads * doublings(reads) +
    weights.writes * doublings(writes) +
    // Each address takes HL and one more pair.
    weights.addresses * doublings(addresses) +
    // The longer the function, the less of the search is done.
    weights.steps * Math.log2(Math.min(steps + 1, MOST_STEPS) / USUAL_STEPS);
  return 1 / (1 + Math.exp(-logOdds));
}
