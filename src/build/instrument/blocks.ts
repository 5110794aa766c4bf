// The counters of one function, and the operations that each stands for.

import { remember } from "../../common/memo.ts";
import type { Cell, Operation } from "../../rom/metered.ts";
import type { Span } from "./lifetimes.ts";
import type { MeterPlan } from "./plan.ts";
import { type Changes, Reuse } from "./reuse.ts";
import type { FunctionNode, LoopNode, Node } from "./syntax.ts";
import { Values } from "./values.ts";
import type { Variable } from "./variables.ts";

/** A loop that is being analysed, and the blocks that run once before it. */
interface OpenLoop extends Span {
  before: number[];
  changes: Changes;
  outer: OpenLoop | undefined;
}

export class FunctionBlocks {
  readonly plan: MeterPlan;
  readonly owner: FunctionNode;
  readonly number: number;
  readonly reuse: Reuse;
  readonly values = new Values(this);
  /** If so, the function is looked at a whole call at a time, and otherwise a block at a time. */
  readonly hasLookingCopy: boolean;
  /** The blocks that operations now go to. A loop's test is in two: the one before the loop, and its body. */
  current: number[] = [];
  /** Inside a polling loop, whose time is already on the clock. */
  isFree = false;
  temporaries = 0;
  loop: OpenLoop | undefined;
  /** The time before a loop, while something that was moved there is analysed. */
  movedTo: number | undefined;
  #seen = new Set<Variable>();
  /** Indices into the meter's table, by block and source line. */
  readonly #lines = new Map<string, number>();

  constructor(plan: MeterPlan, owner: FunctionNode, number: number, hasLookingCopy: boolean) {
    this.plan = plan;
    this.owner = owner;
    this.number = number;
    this.reuse = new Reuse(plan.variables, owner);
    this.hasLookingCopy = hasLookingCopy;
  }

  /**
   * Starts a block, and returns the expression that counts it. A counter runs down, and calls the meter when it has
   * run out. The meter then says, in `$$look`, whether it wants to see the values of this pass.
   */
  start(): string {
    const block = this.plan.tables.blocks.push({ function: this.number, lines: [] }) - 1;
    this.current = [block];
    return `${this.hasLookingCopy ? "" : "$$look="}--$$left[${block}]<0&&$$due(${block})`;
  }

  /** Analyses something that may not run, under a counter of its own, and then goes on with the present block. */
  branch(node: Node, analyse: () => void): void {
    this.apart(() => {
      const count = this.start();
      analyse();
      this.#precede(node, count);
    });
  }

  #precede(node: Node, expression: string, isLook = false): void {
    if (/Statement$|Declaration$/.test(node.type)) this.plan.wrap(node, `{${expression};`, "}", isLook);
    else this.plan.wrap(node, `(${expression},`, ")", isLook);
  }

  /** What follows cannot count on anything in here having run. */
  apart(analyse: () => void): void {
    const [current, seen, known] = [this.current, this.#seen, this.reuse.known];
    [this.#seen, this.reuse.known] = [new Set(seen), new Map(known)];
    analyse();
    [this.current, this.#seen, this.reuse.known] = [current, seen, known];
  }

  /** Analyses the parts of a loop that repeat. */
  inLoop(loop: LoopNode, analyse: () => void): void {
    const { values, loop: outer, current: before } = this;
    const open = { from: values.steps++, to: 0, before, changes: this.reuse.enter(loop), outer };
    this.loop = open;
    this.branch(loop.body, analyse);
    open.to = ++values.steps;
    this.loop = outer;
  }

  /**
   * Charges a value, or a member's address, where a compiler would work it out: before the loops that do not change it,
   * and only once.
   */
  shared<T>(node: Node, analyse: () => T, isAddress = false): T {
    const { current, loop, movedTo, reuse, values } = this;
    const key = isAddress ? reuse.keyOfAddress(node) : reuse.keyOf(node);
    const earlier = key === undefined ? undefined : reuse.known.get(key);
    if (earlier) this.current = [];
    while (this.current.length > 0 && this.loop && reuse.canPrecede(node, this.loop.changes, isAddress))
      [this.current, this.movedTo, this.loop] = [this.loop.before, this.loop.from, this.loop.outer];
    const result = analyse();
    [this.current, this.movedTo, this.loop] = [current, movedTo, loop];
    if (earlier) values.results.set(node, earlier);
    else if (current.length > 0) reuse.learn(key, values.results.get(node));
    return result;
  }

  /** A variable that is never assigned again changes only if its value does. */
  noteAlias(variable: Variable, value: Node): void {
    if (this.plan.variables.canChange(variable)) return;
    for (let loop = this.loop; loop && this.reuse.isSteady(value, loop.changes); loop = loop.outer)
      loop.changes.variables.delete(variable);
  }

  isCounter(node: Node): boolean {
    const variable = this.plan.variables.of(node);
    return variable !== undefined && (this.loop?.changes.counters.has(variable) ?? false);
  }

  /** A loop may have widened any variable that can change. */
  forgetChanging(): void {
    for (const variable of this.#seen) if (this.plan.variables.canChange(variable)) this.#seen.delete(variable);
  }

  /** Analyses what runs before its block is counted, and so may not be looked at with the rest. */
  beforeCount(analyse: () => void): void {
    const seen = new Set(this.#seen);
    analyse();
    this.#seen = seen;
  }

  charge(node: Node, ...operation: Operation): Operation {
    if (this.isFree) return operation;
    for (const block of this.current) this.plan.tables.lines[this.lineOf(node, block)].operations.push(operation);
    return operation;
  }

  lineOf(node: Node, block = this.current[0]): number {
    const { blocks, lines } = this.plan.tables;
    const at = this.plan.source.lineAt(node.start);
    return remember(this.#lines, `${block} ${at?.[1]}`, () => {
      blocks[block].lines.push(lines.length);
      return lines.push({ block, at, operations: [] }) - 1;
    });
  }

  /** Shows the meter an expression's value. */
  observe(node: Node, cell: Cell = this.plan.newCell()): Cell {
    if (!this.isFree) this.plan.wrap(node, "($$value=(", `),${this.#see(cell, "$$value")},$$value)`, true);
    return cell;
  }

  /** Shows the meter a variable just before `node` runs, unless it has just been seen. */
  observeVariable(node: Node, variable: Variable): Cell {
    const cell = this.plan.cellOf(variable);
    if (this.isFree || this.#seen.has(variable)) return cell;
    this.#seen.add(variable);
    this.#precede(node, this.#see(cell, variable.name), true);
    return cell;
  }

  #see(cell: Cell, value: string): string {
    return `${this.hasLookingCopy ? "" : "$$look&&"}$$see(${cell},${value})`;
  }

  /** Keeps an expression's value for a hook that runs after it, and returns the name that it is kept under. */
  keep(node: Node): string {
    const name = `$$${this.temporaries++}`;
    this.plan.wrap(node, `(${name}=(`, "))");
    return name;
  }

  /** Keeps a list's order from before the `call` that sorts it, and returns the name that it is kept under. */
  keepOrder(call: Node, list: Node, name: string): string {
    const order = `$$${this.temporaries++}`;
    const note = `${order}=$$beforeSort(${name})`;
    if (list.type === "Identifier") this.#precede(call, note);
    else this.plan.wrap(list, "(", `,${note},${name})`);
    return order;
  }

  /** Has the meter price a built-in by the size of its result, its receiver or its arguments. */
  sized(node: Node, name: string, receiver = "0", args: string[] = []): void {
    if (this.isFree) return;
    this.plan.wrap(node, `$$sized(${this.lineOf(node)},"${name}",`, `,${[receiver, ...args]})`);
  }
}
