// Charges the reading and writing of variables, fields and elements.

import { BYTE, type Cell, WHOLE_VALUE, WORD } from "../../rom/metered.ts";
import type { FunctionBlocks } from "./blocks.ts";
import type { Shifts } from "./shifts.ts";
import { boundNames, childrenOf, isComparison, lastName, type Node, type Of } from "./syntax.ts";
import type { Variable, Variables } from "./variables.ts";

/** How an index, or what is indexed, is charged. */
interface Expressions {
  readonly shifts: Shifts;
  visit(node: Node, kept?: Cell): unknown;
}

export class Accesses {
  readonly #blocks: FunctionBlocks;
  readonly #variables: Variables;
  readonly #expressions: Expressions;

  constructor(blocks: FunctionBlocks, expressions: Expressions) {
    this.#blocks = blocks;
    this.#variables = blocks.plan.variables;
    this.#expressions = expressions;
  }

  /** The target of `x += y` or `x++`. A member cannot be read a second time, so the result stands for its width. */
  readTarget(node: Node, target: Node): { cell: Cell; kept: Cell; store(value: Cell): void } {
    const blocks = this.#blocks;
    if (target.type === "MemberExpression") {
      const element = this.address(target);
      const address = blocks.values.of(target);
      const cell = blocks.observe(
        node,
        element === undefined ? undefined : blocks.plan.newStoredCell(element, element),
      );
      blocks.shared(target, () => this.#fetch(target, cell, element));
      const store = (value: Cell): void => {
        blocks.values.results.set(target, address);
        this.setMember(target, node, value, element);
      };
      return { cell, kept: element ?? WHOLE_VALUE, store };
    }
    const variable = this.#variables.of(target);
    if (!variable) return { cell: WORD, kept: WHOLE_VALUE, store() {} };
    const cell = blocks.observeVariable(node, variable);
    this.read(target);
    return { cell, kept: WHOLE_VALUE, store: () => this.store(target, variable, node) };
  }

  /** What is stored need not be loaded again. */
  setMember(target: Node, source: Node, value: Cell, element: Cell | undefined): void {
    const { reuse, values } = this.#blocks;
    const kind = element === undefined ? "setField" : "setElement";
    this.#blocks.charge(target, kind, value, BYTE, BYTE, element ?? WHOLE_VALUE);
    values.consume(target, source);
    reuse.changeMemory();
    reuse.learn(reuse.keyOf(target), values.of(source));
  }

  load(node: Of<"MemberExpression">): Cell {
    const { plan } = this.#blocks;
    return this.#blocks.shared(node, () => {
      const element = this.address(node);
      const cell = element === undefined ? plan.newCell() : plan.newCell(element);
      this.#fetch(node, cell, element);
      return cell;
    });
  }

  #fetch(node: Node, cell: Cell, element: Cell | undefined): void {
    const kind = lastName(node) === "length" ? "global" : element === undefined ? "field" : "element";
    this.#blocks.charge(node, kind, cell, BYTE, BYTE, element ?? WHOLE_VALUE);
    this.#blocks.values.compute(node, [node], cell, element);
  }

  /** Charges the way to a member, and returns the cell of an array's elements. */
  address(node: Of<"MemberExpression">, isRow = false): Cell | undefined {
    const blocks = this.#blocks;
    const { object, property } = node;
    const isElement = node.computed && object.type !== "Super";
    const isFixed = this.#isStatic(object) && (!isElement || this.#variables.constant(property) !== undefined);
    const analyse = (): Cell | undefined => {
      if (!this.#isStatic(object)) this.#reach(object);
      const element = isElement ? ~this.#observeArray(object) : undefined;
      if (isFixed) return element;
      if (element !== undefined) {
        this.#expressions.shifts.noteUncut(property, { array: ~element });
        this.#expressions.visit(property, WORD);
      }
      const isOffset = element === undefined || this.#variables.constant(property) !== undefined;
      blocks.charge(node, isOffset ? "offset" : isRow ? "row" : "index", element);
      blocks.values.compute(node, isElement ? [object, property] : [object]).isAddress = true;
      return element;
    };
    return blocks.shared(node, analyse, true);
  }

  /** In C a row or a struct lies within its array, and is not loaded. */
  #reach(object: Node): void {
    if (object.type === "MemberExpression" && object.computed) this.address(object, true);
    else this.#expressions.visit(object);
  }

  #observeArray(node: Node): Cell {
    const variable = this.#variables.of(node);
    return variable ? this.#blocks.observeVariable(node, variable) : this.#blocks.observe(node);
  }

  /** An array or struct that outlives the call is at a fixed address, and so are its fields. */
  #isStatic(node: Node): boolean {
    if (node.type === "MemberExpression") return !node.computed && this.#isStatic(node.object);
    const variable = this.#variables.of(node);
    return variable !== undefined && !this.#variables.isLocalTo(variable, this.#blocks.owner);
  }

  /** No link of `a?.b[c]` or of a callee can be wrapped, so none is observed. */
  chain(link: Node): void {
    if (link.type === "CallExpression") {
      this.chain(link.callee);
      for (const argument of link.arguments) this.#expressions.visit(argument);
    } else if (link.type === "MemberExpression") {
      this.chain(link.object);
      if (link.computed) this.#expressions.visit(link.property);
      this.#blocks.charge(link, "field", WORD);
    } else {
      this.#expressions.visit(link);
    }
  }

  /** The way to a method or function, which a C program would call directly. */
  callee(node: Node): void {
    if (node.type === "Identifier" || this.#isStatic(node)) return;
    if (node.type !== "MemberExpression" || node.computed) this.chain(node);
    else if (node.object.type === "MemberExpression") this.chain(node.object);
    else if (node.object.type !== "Identifier") this.#expressions.visit(node.object);
  }

  /** One of the function's own variables is charged by the step that uses it. */
  read(name: Node): void {
    const blocks = this.#blocks;
    const variable = this.#variables.of(name);
    if (variable && !this.#variables.isLocalTo(variable, blocks.owner))
      blocks.charge(name, "global", blocks.plan.cellOf(variable));
  }

  store(name: Node, variable: Variable, source?: Node): void {
    const blocks = this.#blocks;
    blocks.reuse.change(variable);
    blocks.values.assign(name, source);
    if (this.#variables.isLocalTo(variable, blocks.owner) || (source && this.#updates(source, variable))) return;
    blocks.charge(name, "setGlobal", blocks.plan.cellOf(variable));
  }

  /** `x++`, `x += y` and `x = x + y` read and write an outer variable through one address. */
  #updates(source: Node, variable: Variable): boolean {
    const isOperation = /^(Update|Assignment|Binary)Expression$/.test(source.type) && !isComparison(source);
    return isOperation && childrenOf(source).some((operand) => this.#variables.of(operand) === variable);
  }

  unpack(pattern: Node): void {
    for (const name of boundNames(pattern)) {
      const variable = this.#variables.of(name);
      this.#blocks.charge(name, "field", WORD);
      if (variable) this.store(name, variable);
    }
  }
}
