// Fits the meter's prices and spill weights to measured.json, writes them to fitted-cycles.ts, and prints the errors.

import { writeFileSync } from "node:fs";
import type { PriceName, Prices } from "../../src/guests/script/meter/prices.ts";
import { table } from "../../src/report/format.ts";
import { FIRST_GUESS, SPILL_WEIGHTS } from "./first-guess.ts";
import { minimise, type Sample } from "./least-squares.ts";
import { CPUS, type Cpu, errorsOf, measured, ROUTINES } from "./routines.ts";
import { tally } from "./tally.ts";

const OUTPUT = new URL("../../src/guests/script/meter/fitted-cycles.ts", import.meta.url);
const PRICE_NAMES = Object.keys(FIRST_GUESS) as PriceName[];
/** What is fitted: the logarithm of each price over its first guess, and then each weight. All start at 0. */
const NAMES: string[] = [...PRICE_NAMES, ...SPILL_WEIGHTS];
/** Each routine is also estimated from a fit that left it out, along with a fifth of the others. */
const FOLDS = 5;
/** How much a price twice its first guess matters, beside a routine estimated at twice its cost. The Z80's were timed. */
const PULL_TO_GUESS = { z80: 3, i486: 2 };
const PULL_OF_WEIGHTS = 0.005;
const STEPS = 24;
/** These fits start from the whole one. */
const STEPS_OF_A_FOLD = 6;

const costs = measured();
const estimates = await Promise.all(ROUTINES.map((routine) => tally(routine, costs[routine].sum)));

/** `numberOf` is asked only for what an estimate reads. */
function pricesFrom(column: number, numberOf: (name: string) => number): Prices {
  const lookUp = <Table extends object>(get: (name: PriceName) => number) =>
    new Proxy({} as Table, { get: (_, name) => get(name as PriceName) });
  return {
    pointerBytes: 0,
    cycles: lookUp((name) => FIRST_GUESS[name][column] * Math.exp(numberOf(name))),
    spillWeights: lookUp(numberOf),
  };
}

const INDICES = new Map(NAMES.map((name, index) => [name, index]));
const indexOf = (name: string): number => INDICES.get(name) as number;

/** Its error is a logarithm, so that twice too high is as bad as half. */
function sampleOf(estimate: (prices: Prices) => number, column: number, cost: number): Sample {
  const uses = new Set<number>();
  estimate(pricesFrom(column, (name) => uses.add(indexOf(name)).size));
  return {
    uses: [...uses],
    errorAt: (numbers) => Math.log(estimate(pricesFrom(column, (name) => numbers[indexOf(name)])) / cost),
  };
}

const results = (Object.keys(CPUS) as Cpu[]).map((cpu, column) => {
  const samples = ROUTINES.map((routine, index) => sampleOf(estimates[index], column, costs[routine][cpu]));
  const pulls = NAMES.map((_, index) => (index < PRICE_NAMES.length ? PULL_TO_GUESS[cpu] : PULL_OF_WEIGHTS));
  const numbers = minimise(samples, pulls, Array(NAMES.length).fill(0), STEPS);
  const partialFits = Array.from({ length: FOLDS }, (_, fold) => {
    const others = samples.filter((_, index) => index % FOLDS !== fold);
    return minimise(others, pulls, numbers, STEPS_OF_A_FOLD);
  });
  return {
    cpu,
    prices: pricesFrom(column, (name) => numbers[indexOf(name)]),
    fitted: samples.map(({ errorAt }) => Math.exp(errorAt(numbers))),
    leftOut: samples.map(({ errorAt }, index) => Math.exp(errorAt(partialFits[index % FOLDS]))),
  };
});

function exported(constant: string, names: readonly string[], part: "cycles" | "spillWeights"): string {
  const rounded = (prices: Record<string, number>, name: string): number => Number(prices[name].toPrecision(3));
  const rows = names.map(
    (name) => `  ${name}: [${results.map(({ prices }) => rounded(prices[part], name)).join(", ")}],\n`,
  );
  return `export const ${constant} = {\n${rows.join("")}};\n`;
}

writeFileSync(
  OUTPUT,
  `// Written by scripts/meter/fit.ts. Each row is for the Z80 and for the 486.
// biome-ignore-all lint/suspicious/noApproximativeNumericConstant: a fitted number may look like one by chance

/** Of each kind of step. */
${exported("FITTED_CYCLES", PRICE_NAMES, "cycles")}
/** See spills.ts. */
${exported("FITTED_SPILL_WEIGHTS", SPILL_WEIGHTS, "spillWeights")}`,
);

const columns = results.flatMap(({ fitted, leftOut }) => [fitted, leftOut]);
const row = (name: string, cell: (ratios: number[]) => number) => [
  name,
  ...columns.map((each) => cell(each).toFixed(2)),
];
console.log(
  table([
    ["estimate over measured", ...results.flatMap(({ cpu }) => [cpu, "left out"])],
    ...ROUTINES.map((routine, index) => row(routine, (ratios) => ratios[index])),
    row("median error", (ratios) => errorsOf(ratios).median),
    row("worst error", (ratios) => errorsOf(ratios).worst),
    ["within 1.5 times", ...columns.map((ratios) => String(errorsOf(ratios).near))],
  ]),
);
