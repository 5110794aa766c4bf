// Fits the meter's prices to measured.json, writes them to fitted-cycles.ts, and prints the errors.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { openProgram } from "../../src/build/open.ts";
import { I486_PRICES, type PriceName, type Prices, Z80_PRICES } from "../../src/guests/script/meter/prices.ts";
import { table } from "../../src/report/format.ts";
import type { Rom } from "../../src/rom/rom.ts";
import { Session } from "../../src/run/session.ts";
import { FIRST_GUESS } from "./first-guess.ts";
import { CPUS, type Cpu, errorsOf, measured, ROUTINES, sourceOf } from "./routines.ts";

const OUTPUT = new URL("../../src/guests/script/meter/fitted-cycles.ts", import.meta.url);
const NAMES = Object.keys(FIRST_GUESS) as PriceName[];
const PRICES = { z80: Z80_PRICES, i486: I486_PRICES };
/** Each routine is also estimated from a fit that left it out, along with a fifth of the others. */
const FOLDS = 5;
/** How much a price twice its first guess matters, beside a routine estimated at twice its cost. The Z80's were timed. */
const PULL_TO_GUESS = { z80: 2, i486: 0.15 };
/** How much more a large error matters than its square says. The aim is that no routine is far out. */
const OUTLIER_WEIGHT = 150;
const STEPS = 4000;
const STEP_SIZE = 0.005;
const LONGEST_STEP = 0.1;
/** An estimate is rounded, so steps are counted at this price. */
const UNIT = 1000;

const costs = measured();
const roms = await Promise.all(ROUTINES.map((routine) => openProgram(sourceOf(routine, "ts"), { timeout: 0 })));

/** How often a routine takes each kind of step, as a share of its measured cycles. */
function stepsOf(routine: string, rom: Rom, cpu: Cpu): number[] {
  const estimate = (priceOf: (name: PriceName) => number): number => {
    PRICES[cpu].cycles = new Proxy({} as Prices["cycles"], { get: (_, name) => priceOf(name as PriceName) });
    const session = new Session(rom, CPUS[cpu], { size: { width: 1, height: 1 }, meters: "every-frame" });
    session.boot();
    const { cost, probes } = session.step([]);
    assert.equal(probes.sum, costs[routine].sum, `${routine} must give the same result as its C`);
    return cost.code / UNIT / costs[routine][cpu];
  };
  // A first run finds the prices that matter to it.
  const used = new Set<PriceName>();
  estimate((name) => used.add(name).size);
  return NAMES.map((counted) => (used.has(counted) ? estimate((name) => (name === counted ? UNIT : 0)) : 0));
}

const ratioOf = (steps: number[], prices: number[]): number =>
  steps.reduce((sum, count, name) => sum + count * prices[name], 0);

/** Gradient descent on logarithms: a price stays positive, and twice too high is as bad as half. */
function fit(routines: number[][], guesses: number[], pull: number): number[] {
  let prices = guesses;
  for (let step = 0; step < STEPS; step++) {
    const slopes = prices.map((price, name) => price && pull * Math.log(price / guesses[name]));
    for (const steps of routines) {
      const ratio = ratioOf(steps, prices);
      const error = Math.log(ratio);
      const slope = (error + OUTLIER_WEIGHT * error ** 3) / ratio;
      for (let name = 0; name < steps.length; name++) slopes[name] += slope * steps[name] * prices[name];
    }
    const moves = slopes.map((slope) => Math.max(-LONGEST_STEP, Math.min(-STEP_SIZE * slope, LONGEST_STEP)));
    prices = prices.map((price, name) => price * Math.exp(moves[name]));
  }
  return prices.map((price) => Number(price.toPrecision(price < 10 ? 2 : 3)));
}

const results = (Object.keys(CPUS) as Cpu[]).map((cpu, column) => {
  const guesses = NAMES.map((name) => FIRST_GUESS[name][column]);
  const routines = ROUTINES.map((routine, index) => stepsOf(routine, roms[index], cpu));
  const prices = fit(routines, guesses, PULL_TO_GUESS[cpu]);
  const partialFits = Array.from({ length: FOLDS }, (_, fold) =>
    fit(
      routines.filter((_, index) => index % FOLDS !== fold),
      guesses,
      PULL_TO_GUESS[cpu],
    ),
  );
  const fitted = routines.map((steps) => ratioOf(steps, prices));
  const leftOut = routines.map((steps, index) => ratioOf(steps, partialFits[index % FOLDS]));
  return { cpu, prices, fitted, leftOut };
});

const rows = NAMES.map((name, index) => `  ${name}: [${results.map(({ prices }) => prices[index]).join(", ")}],\n`);
const heading = "// Written by scripts/meter/fit.ts. The cycles of each kind of step, on the Z80 and on the 486.";
writeFileSync(OUTPUT, `${heading}\n\nexport const FITTED_CYCLES = {\n${rows.join("")}};\n`);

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
