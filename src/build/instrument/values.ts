// Follows each variable and result from the step that makes it to the steps that use it, and charges for keeping it.

import { remember } from "../../common/memo.ts";
import { type AccessKind, type Cell, type Operation, WHOLE_VALUE, WORD } from "../../rom/metered.ts";
import { describeValues, type Span, type Value } from "./lifetimes.ts";
import type { MeterPlan } from "./plan.ts";
import type { FunctionNode, Node } from "./syntax.ts";
import type { Variable } from "./variables.ts";

interface NestedLoop extends Span {
  outer: NestedLoop | undefined;
}

type Places = [ofInt: number, ofLong: number];

/** Where in its function the analysis is, and how an operation is charged there. */
interface Blocks {
  readonly plan: MeterPlan;
  readonly owner: FunctionNode;
  readonly current: number[];
  readonly loop: NestedLoop | undefined;
  readonly movedTo: number | undefined;
  charge(node: Node, ...operation: Operation): Operation;
}

export class Values {
  /** How many steps the function has taken so far. */
  steps = 0;
  /** What each expression has left. A member leaves its address, until it is loaded. */
  readonly results = new Map<Node, Value | undefined>();
  readonly #blocks: Blocks;
  readonly #all: Value[] = [];
  readonly #calls: [time: number, save: Operation][] = [];
  readonly #ofVariables = new Map<Variable, Value>();

  constructor(blocks: Blocks) {
    this.#blocks = blocks;
  }

  /** One step, which uses its operands and leaves nothing. */
  consume(...operands: Node[]): void {
    if (this.#blocks.movedTo === undefined) this.steps++;
    for (const operand of operands) this.access(operand, "read", this.of(operand));
  }

  /** One step, which uses its operands and leaves the node's result. */
  compute(node: Node, operands: Node[], cell: Cell = WORD, kept: Cell = WHOLE_VALUE): Value {
    this.consume(...operands);
    const value = this.#begin(cell, kept);
    this.access(node, "write", value);
    this.results.set(node, value);
    return value;
  }

  /** One step, which changes one of the function's own variables where it is. Undefined for any other target. */
  computeInPlace(node: Node, target: Node): Value | undefined {
    const value = this.#blocks.plan.variables.of(target) && this.of(target);
    if (!value) return undefined;
    this.consume();
    this.results.set(node, value);
    return value;
  }

  /** A result that has just been made is made in the variable itself. */
  assign(name: Node, source?: Node): void {
    const result = source && this.results.get(source);
    const isFresh = result?.from === this.#now && result.accesses.every(([kind]) => kind !== "read");
    const variable = this.of(name);
    if (variable && result === variable) return;
    if (source && !isFresh) {
      this.consume(source);
      if (variable) this.#blocks.charge(name, "move", variable.cell);
    }
    if (!isFresh) this.access(name, "write", variable);
    else if (variable) variable.accesses.push(...result.accesses.splice(0));
    else result.lifetime = "outside";
  }

  /** Constants and outer variables have no value here. */
  of(node: Node): Value | undefined {
    const { plan, owner } = this.#blocks;
    const variable = plan.variables.of(node);
    if (!variable) return this.results.get(node);
    if (!plan.variables.isLocalTo(variable, owner) || plan.variables.constant(node) !== undefined) return undefined;
    return remember(this.#ofVariables, variable, () => this.#begin(plan.cellOf(variable), WHOLE_VALUE));
  }

  access(node: Node, kind: AccessKind, value: Value | undefined, ...places: Places | []): void {
    const blocks = this.#blocks;
    if (!value || blocks.current.length === 0) return;
    value.to = Math.max(value.to, this.#now);
    for (let loop = blocks.loop; loop && loop.from >= value.from; loop = loop.outer) value.loops.add(loop);
    value.accesses.push(blocks.charge(node, kind, 0, ...places));
  }

  /** The values that outlast the call that has just been made wait on the stack during it. */
  saveAround(call: Node): void {
    this.#calls.push([this.steps, this.#blocks.charge(call, "save")]);
  }

  /** At the end of the function. Returns the indices of its first value in the meter's table, and of the one after its last. */
  finish(): [first: number, end: number] {
    const table = this.#blocks.plan.tables.values;
    const first = table.length;
    describeValues(this.#all, this.steps, table);
    const outlasting = new Int32Array(this.steps + 1);
    for (const { from, to } of this.#all) for (let time = from + 1; time < to; time++) outlasting[time]++;
    for (const [time, save] of this.#calls) save[1] = outlasting[time];
    return [first, table.length];
  }

  #begin(cell: Cell, kept: Cell): Value {
    const value: Value = { cell, kept, from: this.#now, to: this.#now, loops: new Set(), accesses: [] };
    this.#all.push(value);
    return value;
  }

  get #now(): number {
    return this.#blocks.movedTo ?? this.steps;
  }
}
