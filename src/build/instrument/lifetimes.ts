// When each value of a function is alive, and so which others compete with it for the CPU's registers.

import { BYTE, type Cell, type HeldValue, type Lifetime, MOST_RIVALS, type Operation } from "../../rom/metered.ts";

/** With this many values lasting through loops, SDCC is apt to put them all on the stack. */
const CROWD = 5;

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
  /** Of an element or a field. */
  isAddress?: boolean;
  /** For a value that never gets a register, whatever else is alive. */
  lifetime?: "pushed" | "outside";
}

/** The values that are alive at one time. */
interface Demand {
  /** The pairs of registers that they want. */
  pairs: number;
  /** The widest few. */
  widest: Value[];
  /** How many are addresses that were made just now. */
  addresses: number;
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
    const whileAlive = during(value, demands);
    const worst = whileAlive.reduce((most, demand) => (demand.pairs > most.pairs ? demand : most));
    const rivals = worst.widest.filter((other) => other !== value).map(({ kept }) => kept);
    const { cell, kept, accesses } = value;
    const lifetime = value.lifetime ?? lifetimeOf(value, whileAlive);
    const [reads, writes] = ["read", "write"].map((use) => accesses.filter(([kind]) => kind === use).length);
    const meanwhile = lifetime === "wait" ? demands.slice(value.from + 1, value.to + 1) : [];
    const addresses = meanwhile.reduce((sum, demand) => sum + demand.addresses, 0);
    for (const access of accesses) access[1] = table.length;
    table.push([cell, kept, lifetime, reads, writes, addresses, steps, ...rivals.slice(0, MOST_RIVALS)]);
  }
}

const isUsedAtOnce = ({ from, to }: Value): boolean => to - from <= 1;
const during = ({ from, to }: Value, demands: Demand[]): Demand[] => demands.slice(from, Math.max(to, from + 1));
const lasts = ({ loops }: Value): boolean => loops.size > 0;

/** A byte seldom takes up a pair of registers, and an element may turn out to be one. */
const pairsOf = ({ kept }: Value): number => (kept === BYTE ? 0.25 : kept < 0 ? 0.75 : 1);

/** By time. */
function demandsOf(values: Value[], steps: number): Demand[] {
  const demands = Array.from(
    { length: steps + 1 },
    (): Demand => ({ pairs: 0, widest: [], addresses: 0, lasting: 0, latest: 0 }),
  );
  for (const value of values.toSorted((a, b) => pairsOf(b) - pairsOf(a))) {
    const [pairs, isLasting] = [pairsOf(value), lasts(value)];
    if (value.isAddress) demands[value.from].addresses++;
    for (const demand of during(value, demands)) {
      demand.pairs += pairs;
      if (demand.widest.length <= MOST_RIVALS) demand.widest.push(value);
      if (!isLasting) continue;
      demand.lasting++;
      demand.latest = Math.max(demand.latest, value.from);
    }
  }
  return demands;
}

function lifetimeOf(value: Value, demands: Demand[]): Lifetime {
  if (!lasts(value)) return isUsedAtOnce(value) ? "step" : "wait";
  const lasting = demands.reduce((most, demand) => Math.max(most, demand.lasting), 0);
  if (lasting === 1) return "sole";
  if (demands.some(({ latest }) => latest > value.from)) return lasting >= CROWD ? "crowded" : "outer";
  return lasting > 2 ? "inner" : "second";
}
