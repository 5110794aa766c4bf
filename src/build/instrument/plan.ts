// What the analysis decides: the meter's tables, and the text to put around each node.

import { remember } from "../../common/memo.ts";
import { type Cell, CONSTANT_CELLS, type MeterTables } from "../../rom/metered.ts";
import type { SourceLines } from "./source-lines.ts";
import type { FunctionNode, Node } from "./syntax.ts";
import type { Variable, Variables } from "./variables.ts";

/** `isLook` marks a wrap that only shows the meter a value. */
export type Wrap = [before: string, after: string, isLook?: boolean];

export interface MeteredBody {
  /** Counts a call, and is true if the meter wants to look at it. */
  count: string;
  /** Whether it is written twice, with and without its looks. */
  hasLookingCopy: boolean;
  /** What goes around its statements. */
  around: Wrap;
}

export class MeterPlan {
  readonly tables: MeterTables = {
    functions: [],
    blocks: [],
    lines: [],
    values: [],
    cells: CONSTANT_CELLS,
    joins: {},
    cutTo: {},
  };
  readonly variables: Variables;
  readonly source: SourceLines;
  /** Innermost first. */
  readonly wraps = new Map<Node, Wrap[]>();
  readonly bodies = new Map<FunctionNode, MeteredBody>();
  /** The loops that are one block and call nothing, and that block. They count in a register when no one is looking. */
  readonly tightLoops = new Map<Node, number>();
  readonly #cellsOfVariables = new Map<Variable, Cell>();

  constructor(variables: Variables, source: SourceLines) {
    this.variables = variables;
    this.source = source;
  }

  wrap(node: Node, before: string, after = "", isLook = false): void {
    remember(this.wraps, node, () => []).push([before, after, isLook]);
  }

  /** A cell that is as wide as the widest of these, and of what it sees itself. */
  newCell(...joined: Cell[]): Cell {
    if (joined.length > 0) this.tables.joins[this.tables.cells] = joined;
    return this.tables.cells++;
  }

  /** The same for a value that is stored in `element`, which may cut it down to an integer. */
  newStoredCell(element: Cell, ...joined: Cell[]): Cell {
    this.tables.cutTo[this.tables.cells] = element;
    return this.newCell(...joined);
  }

  /** As in C, a variable has one type wherever it is used. */
  cellOf(variable: Variable): Cell {
    return remember(this.#cellsOfVariables, variable, () => this.newCell());
  }
}
