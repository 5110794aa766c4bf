// A guest's code with the meter's counters in it, and the tables that say what each counter stands for.
// src/build/instrument makes it, and src/guests/script/meter runs it.

import { once } from "../common/memo.ts";

/** The C type that a value needs. Each holds those before it, except text. */
export const BYTE = 0;
export const WORD = 1;
export const LONG = 2;
export const FLOAT = 3;
export const TEXT = 4;

/**
 * A variable or expression whose width is learnt from the values that it takes. The first few stand for constants, and
 * have their own number as their width. `~cell` is an element of the typed array in that cell.
 */
export type Cell = number;
export const CONSTANT_CELLS = TEXT + 1;
/** As the width that is kept of a result: all of it. */
export const WHOLE_VALUE = FLOAT;

/** What costs more if its value is on the stack. */
export type AccessKind = "read" | "write" | "update" | "shiftInPlace";

/** How a fraction is made whole. `floor` stands for `Math.ceil` too. */
export type Rounding = "truncate" | "floor" | "round";

// biome-ignore format: a table
export type OperationKind =
  | AccessKind | "move" | "global" | "setGlobal" | "index" | "row" | "offset" | "element" | "field" | "setElement" | "setField"
  | "add" | "append" | "step" | "logic" | "shift" | "shiftLeft" | "shiftSigned" | "shiftUncut"
  | "multiply" | "multiplyCounter" | "widenProduct" | "divide" | "remainder" | Rounding | "format"
  | "compare" | "exceed" | "equal" | "branch" | "choose" | "loop" | "switch" | "call" | "save" | "prologue" | "stackFrame" | "argument"
  | "mathChoice" | "root" | "transcendental" | "random";

export const compares = (kind: OperationKind): boolean => kind === "compare" || kind === "exceed" || kind === "equal";

/**
 * `exceed` is `>` or `<=`. `kept` is the width that the result is cut down to, by a mask or a store. `constant` is the
 * right operand, if that is known. `shiftUncut` is what a `>>` by whole bytes adds if its result is not cut down to an
 * `int`; its `right` is the array that it indexes, and its `kept` is where it is stored. `multiplyCounter` multiplies a
 * loop's counter by a constant.
 *
 * For an access, `left` is an index into the tables' `values`, and `shiftInPlace` goes on with the places that it takes for
 * an `int` and for a `long`. For `save` and `switch`, `left` is a number of values or cases. A `stackFrame` with operands
 * is needed only if one of the values from `left` up to `right` is on the stack.
 */
export type Operation = [kind: OperationKind, left?: Cell, right?: Cell, result?: Cell, kept?: Cell, constant?: number];

/**
 * A value is used by the next `step`, or has to `wait` for a later one, or lasts through a loop. Of those that last, it is
 * the `sole` one, or an `outer` one if another is made after it, which is `crowded` if they are many. The last to be made
 * is the `second` of two, or `inner`. A parameter that gets no register is `pushed` by the caller, and a result that is
 * made in an outer variable is `outside`.
 */
export type Lifetime = "pushed" | "outside" | "step" | "wait" | "sole" | "outer" | "crowded" | "second" | "inner";
/** More than this change nothing. */
export const MOST_RIVALS = 6;

/**
 * A variable or a result, which wants a register. `addresses` are worked out while it waits. `steps` is the length of its
 * function. `rivals` has the kept width of each other value that is alive where they are most.
 */
export type HeldValue = [
  cell: Cell,
  kept: Cell,
  lifetime: Lifetime,
  reads: number,
  writes: number,
  addresses: number,
  steps: number,
  ...rivals: Cell[],
];

/** An index into `Code.sources`, and a line counted from 1. */
export type SourceLine = [source: number, line: number];

/** Statements that run together, under one counter. */
export interface Block {
  function: number;
  lines: number[];
}

/** The part of one block that is on one line. */
export interface BlockLine {
  block: number;
  at: SourceLine | undefined;
  operations: Operation[];
}

export interface MeterTables {
  functions: { name: string; at: SourceLine | undefined; entry: number; isPricedByHand: boolean }[];
  blocks: Block[];
  lines: BlockLine[];
  values: HeldValue[];
  cells: number;
  /** Cells that are at least as wide as some others. */
  joins: Record<Cell, Cell[]>;
  /** Cells whose values go into an element. If that is an integer they are cut down, and only as wide as what they join. */
  cutTo: Record<Cell, Cell>;
}

export type MeterMode = "off" | "switched" | "always";
export type MappedText = { text: string; mappings: string };

/** Each part is made or read only when it is first used. A page carries only the two that it must have. */
export interface MeteredCode {
  /** Nothing counts. It has only the watches on memory and on long loops. */
  readonly off?: MappedText;
  /** Every function has a plain body and one that counts, for runs in which only some frames are metered. */
  readonly switched: MappedText;
  /** Every function counts. */
  readonly always?: MappedText;
  readonly tables: MeterTables;
}

export const METERED_PARTS = ["off", "switched", "always", "tables"] as const;

export function lazyParts(make: (part: keyof MeteredCode) => unknown): MeteredCode {
  const getters = METERED_PARTS.map((part) => [part, { get: once(() => make(part)) }]);
  return Object.defineProperties({} as MeteredCode, Object.fromEntries(getters));
}

/** What the instrumented text calls, in the order of its wrapper's parameters. Each is named with `$$` before it. */
// biome-ignore format: a table
export const METER_HOOKS = [
  "connect", "holds", "binder", "answer", "delegate", "made", "turns", "poll", "matching", "matched",
  "left", "stack", "due", "see", "spent", "worked", "sized", "beforeSort",
] as const;

/** Ends the text of a function that returns the variables that it has captured, when asked to. */
export const REVEALS_MARK = "/*$$*/}";
