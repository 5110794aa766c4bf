// When each value of a function is alive, and so which others compete with it for the CPU's registers.

import { BYTE, type Cell, type HeldValue, type Lifetime, MOST_RIVALS, type Operation } from "../../rom/metered.ts";

/** Times count a function's steps in the order of its text. */
export interface Span {
  from: number;
  to: number;
}

/** A variable, or a result that waits to be used. */
export interface Value extends Span {
  cell: Cell;
  kept: Cell;
  /** The loops that use it and did not make it. It lasts to the end of each. */
  loops: Set<Span>;
  /** The operations that read and write it. */
  accesses: Operation[];
}

/** The values that wait for registers at one time. */
interface Demand {
  /** The pairs of registers that they want. */
  pairs: number;
  /** The first few that want a pair. */
  widest: Value[];
  /** How many last through a loop, and when the latest of those was made. */
  lasting: number;
  latest: number;
}

/** Enters the values in the meter's table, and points their operations at the entries. */
export function describeValues(values: Value[], steps: number, table: HeldValue[]): void {
  const used = values.filter(({ accesses }) => accesses.length > 0);
  for (const value of used) for (const loop of value.loops) value.to = Math.max(value.to, loop.to);
  const demands = demandsOf(used, steps);
  for (const value of used) {
    const during = demands.slice(value.from, Math.max(value.to, value.from + 1));
    const worst = during.reduce((most, demand) => (demand.pairs > most.pairs ? demand : most));
    const rivals = worst.widest.filter((other) => other !== value).map(({ kept }) => kept);
    const { cell, kept, accesses } = value;
    const lifetime = lifetimeOf(value, during);
    const index = table.push([cell, kept, lifetime, accesses.length, steps, ...rivals.slice(0, MOST_RIVALS)]) - 1;
    for (const access of accesses) access[1] = index;
  }
}

const isUsedAtOnce = ({ from, to }: Value): boolean => to - from <= 1;
const lasts = ({ loops }: Value): boolean => loops.size > 0;

/** A byte needs no pair of registers, and an element may turn out to be one. */
const pairsOf = ({ kept }: Value): number => (kept === BYTE ? 0 : kept < 0 ? 0.5 : 1);

/** By time. */
function demandsOf(values: Value[], steps: number): Demand[] {
  const demands = Array.from({ length: steps + 1 }, (): Demand => ({ pairs: 0, widest: [], lasting: 0, latest: 0 }));
  for (const value of values.filter((each) => !isUsedAtOnce(each)).sort((a, b) => b.kept - a.kept)) {
    const [pairs, isLasting] = [pairsOf(value), lasts(value)];
    for (const demand of demands.slice(value.from, value.to)) {
      demand.pairs += pairs;
      if (pairs > 0 && demand.widest.length <= MOST_RIVALS) demand.widest.push(value);
      if (!isLasting) continue;
      demand.lasting++;
      demand.latest = Math.max(demand.latest, value.from);
    }
  }
  return demands;
}

function lifetimeOf(value: Value, during: Demand[]): Lifetime {
  if (!lasts(value)) return isUsedAtOnce(value) ? "step" : "wait";
  if (during.every(({ lasting }) => lasting === 1)) return "sole";
  const isLatest = during.every(({ latest }) => latest <= value.from);
  return isLatest && during.some(({ lasting }) => lasting > 2) ? "inner" : "loop";
}
