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

/** Enters the values in the meter's table, and points their operations at the entries. */
export function describeValues(values: Value[], steps: number, table: HeldValue[]): void {
  const used = values.filter(({ accesses }) => accesses.length > 0);
  const waitingAt = Array.from({ length: steps + 1 }, (): Value[] => []);
  for (const value of used) {
    for (const loop of value.loops) value.to = Math.max(value.to, loop.to);
    if (!isUsedAtOnce(value)) for (let time = value.from; time < value.to; time++) waitingAt[time].push(value);
  }
  for (const value of used) {
    const crowds = waitingAt.slice(value.from, Math.max(value.to, value.from + 1));
    const worst = crowds.reduce((most, crowd) => (weightOf(crowd) > weightOf(most) ? crowd : most));
    const rivals = worst.flatMap((other) => (other === value || other.kept === BYTE ? [] : other.kept));
    const { cell, kept, accesses } = value;
    const widestRivals = rivals.sort((a, b) => b - a).slice(0, MOST_RIVALS);
    const index = table.push([cell, kept, lifetimeOf(value, crowds), accesses.length, steps, ...widestRivals]) - 1;
    for (const access of accesses) access[1] = index;
  }
}

const isUsedAtOnce = ({ from, to }: Value): boolean => to - from <= 1;
const lasts = ({ loops }: Value): boolean => loops.size > 0;

/** An element may turn out to be a byte, which needs no pair of registers. */
const weightOf = (crowd: Value[]): number =>
  crowd.reduce((sum, { kept }) => sum + (kept === BYTE ? 0 : kept < 0 ? 0.5 : 1), 0);

function lifetimeOf(value: Value, crowds: Value[][]): Lifetime {
  if (!lasts(value)) return isUsedAtOnce(value) ? "step" : "wait";
  const lasting = crowds.map((crowd) => crowd.filter(lasts));
  if (lasting.every(({ length }) => length === 1)) return "sole";
  const isLatest = lasting.every((crowd) => crowd.every(({ from }) => from <= value.from));
  return isLatest && lasting.some(({ length }) => length > 2) ? "inner" : "loop";
}
