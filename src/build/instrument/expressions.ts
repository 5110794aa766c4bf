// Charges an expression's operations, and has the meter look at the values whose width decides their price.

import { widthOfNumber } from "../../guests/script/meter/widths.ts";
import {
  BYTE,
  type Cell,
  compares,
  LONG,
  type OperationKind,
  type Rounding,
  TEXT,
  WHOLE_VALUE,
  WORD,
} from "../../rom/metered.ts";
import { Accesses } from "./accesses.ts";
import type { FunctionBlocks } from "./blocks.ts";
import { chargeCall } from "./calls.ts";
import { Shifts } from "./shifts.ts";
import { childrenOf, isClass, isComparison, isFunction, type Node, type Of, ownNodes, WRAPPING } from "./syntax.ts";
import type { Variables } from "./variables.ts";

// biome-ignore format: a table
const KINDS: Record<string, OperationKind> = {
  "+": "add", "-": "add", "*": "multiply", "/": "divide", "%": "remainder",
  "&": "logic", "|": "logic", "^": "logic", "<<": "shiftLeft", ">>": "shiftSigned", ">>>": "shift",
  "<": "compare", ">=": "compare", ">": "exceed", "<=": "exceed",
};
/** These can give a result of another width than their operands. A sum that overflows shows in the variable that takes it. */
const RESIZING = ["*", "/", "<<", ">>"];

const isShort = (kept: Cell): boolean => kept === BYTE || kept === WORD;
const isQuotient = (node: Node): boolean => node.type === "BinaryExpression" && node.operator === "/";
const isSignedShift = (node: Node): boolean => node.type === "BinaryExpression" && node.operator === ">>";

/** How much of an operand is used, if `kept` of the result is. A bitwise operator rounds a quotient, and a product does not. */
function keptOfOperand(operator: string, operand: Node, kept: Cell): Cell {
  if (isQuotient(operand) && operator === "*") return WHOLE_VALUE;
  if (isQuotient(operand) && /^([&|^]|<<|>>>?)$/.test(operator)) return LONG;
  return WRAPPING.includes(operator) ? kept : WHOLE_VALUE;
}

export class Expressions {
  readonly blocks: FunctionBlocks;
  readonly accesses: Accesses;
  readonly shifts: Shifts;
  readonly #variables: Variables;

  constructor(blocks: FunctionBlocks) {
    this.blocks = blocks;
    this.accesses = new Accesses(blocks, this);
    this.shifts = new Shifts(blocks);
    this.#variables = blocks.plan.variables;
  }

  /** Charges an expression whose width matters. `kept` is how much of it is used. */
  operand(node: Node, kept: Cell = WHOLE_VALUE): Cell {
    const constant = this.#variables.constant(node);
    if (constant !== undefined) return widthOfNumber(constant);
    if (node.type === "Literal") return typeof node.value === "string" ? TEXT : WORD;
    if (isFunction(node) || isClass(node)) return WORD;
    if (node.type === "MemberExpression") return this.blocks.observe(node, this.accesses.load(node));
    const variable = this.#variables.of(node);
    const cell = this.visit(node, kept);
    return variable ? this.blocks.observeVariable(node, variable) : (cell ?? this.blocks.observe(node));
  }

  /** Charges an expression, and returns its cell if it needed one. */
  visit(node: Node, kept: Cell = WHOLE_VALUE): Cell | undefined {
    const { blocks } = this;
    if (isFunction(node) || isClass(node) || this.#variables.constant(node) !== undefined) return undefined;
    switch (node.type) {
      case "Identifier":
        this.accesses.read(node);
        return undefined;
      case "MemberExpression":
        this.accesses.load(node);
        return undefined;
      case "ChainExpression":
        this.accesses.chain(node.expression);
        return undefined;
      case "BinaryExpression":
        return blocks.shared(node, () => this.binary(node, node.operator, node.left, node.right, kept));
      case "UnaryExpression":
        return this.#unary(node, kept);
      case "UpdateExpression":
        return this.#update(node);
      case "AssignmentExpression":
        return this.#assign(node);
      case "LogicalExpression":
        this.condition(node.left);
        blocks.branch(node.right, () => this.visit(node.right));
        return undefined;
      case "ConditionalExpression":
        this.condition(node.test);
        for (const arm of [node.consequent, node.alternate]) blocks.branch(arm, () => this.use(arm, kept));
        blocks.charge(node, "choose");
        blocks.values.compute(node, [], WORD, kept);
        return undefined;
      case "CallExpression":
      case "NewExpression":
        return chargeCall(this, node, kept);
      case "TemplateLiteral":
        for (const part of node.expressions) blocks.charge(part, "format", this.operand(part));
        if (node.expressions.length > 0) this.blocks.sized(node, "String");
        return undefined;
      case "TaggedTemplateExpression":
        for (const part of node.quasi.expressions) this.visit(part);
        return undefined;
      case "ArrayExpression":
      case "ObjectExpression":
        this.#literal(node);
        return undefined;
      default:
        for (const child of childrenOf(node)) this.visit(child);
        return undefined;
    }
  }

  /** Charges an expression whose value is passed on, or jumped on. */
  use(node: Node, kept: Cell = WHOLE_VALUE): void {
    this.visit(node, kept);
    this.blocks.values.consume(node);
  }

  condition(test: Node): void {
    const { reuse } = this.blocks;
    if (this.#variables.constant(test) !== undefined) return;
    if (test.type === "LogicalExpression") {
      this.condition(test.left);
      let known = reuse.known;
      this.blocks.branch(test.right, () => {
        this.condition(test.right);
        known = reuse.known;
      });
      // What follows is most often the path on which the whole test was made.
      reuse.known = known;
    } else if (test.type === "UnaryExpression" && test.operator === "!") {
      this.condition(test.argument);
    } else {
      this.visit(test);
      if (!isComparison(test)) this.blocks.values.consume(test);
      // A comparison or a mask sets the flags itself.
      const setsFlags = isComparison(test) || (test.type === "BinaryExpression" && test.operator === "&");
      if (!setsFlags) this.blocks.charge(test, "equal", WORD, BYTE, BYTE, WHOLE_VALUE, 0);
      this.blocks.charge(test, "branch");
    }
  }

  declare(pattern: Node, value: Node): void {
    const variable = this.#variables.of(pattern);
    if (isFunction(value) || this.#variables.constant(pattern) !== undefined) return;
    if (variable) this.shifts.noteUncut(value, { storedIn: this.blocks.plan.cellOf(variable) });
    this.visit(value);
    if (variable) {
      this.accesses.store(pattern, variable, value);
      this.blocks.noteAlias(variable, value);
    } else this.accesses.unpack(pattern);
  }

  /** An integer made from a number: of a quotient, by integer division. */
  truncated(node: Node, value: Node, kept: Cell, kind: Rounding = "truncate"): Cell | undefined {
    const cell = this.operand(
      value,
      kept === WHOLE_VALUE || (!isShort(kept) && ownNodes(value).some(isQuotient)) ? LONG : kept,
    );
    this.blocks.charge(node, kind, cell);
    this.blocks.values.results.set(node, this.blocks.values.of(value));
    return undefined;
  }

  binary(node: Node, operator: string, left: Node, right: Node, kept: Cell): Cell | undefined {
    if (operator === "in" || operator === "instanceof") {
      this.blocks.charge(node, "equal", WORD);
      return this.visit(right);
    }
    const constant = this.#variables.constant(right);
    const isCommutative = /^[*&|^]$/.test(operator);
    if (isCommutative && constant === undefined && this.#variables.constant(left) !== undefined)
      return this.binary(node, operator, right, left, kept);
    if (constant === 0 && /^(\||>>>?|<<)$/.test(operator)) return this.truncated(node, left, kept);
    // `x << 16 >> 16` is a cast to a short.
    if (operator === ">>" && (constant === 16 || constant === 24) && left.type === "BinaryExpression") {
      const isCast = left.operator === "<<" && this.#variables.constant(left.right) === constant;
      if (isCast) return this.truncated(node, left.left, WORD);
    }
    if (!WRAPPING.includes(operator)) for (const operand of [left, right]) this.shifts.noteUncut(operand);
    const keptHere = this.#keptBy(operator, right, kept);
    const leftCell = this.operand(left, keptOfOperand(operator, left, keptHere));
    return this.#operate(node, operator, left, leftCell, right, keptHere);
  }

  #keptBy(operator: string, right: Node, kept: Cell): Cell {
    const mask = operator === "&" ? this.#variables.constant(right) : undefined;
    return mask !== undefined && mask >= 0 && mask <= 0xffff ? widthOfNumber(mask) : kept;
  }

  /** The right operand and the operation itself. */
  #operate(
    node: Node,
    operator: string,
    leftNode: Node,
    left: Cell,
    right: Node,
    kept: Cell,
    kind = KINDS[operator] ?? "equal",
  ) {
    const { blocks } = this;
    const wraps = WRAPPING.includes(operator);
    const isShift = kind.startsWith("shift");
    let rightCell = this.operand(right, keptOfOperand(operator, right, isShift ? WHOLE_VALUE : kept));
    // The size of a count decides how long a shift takes.
    if (isShift && right.type === "BinaryExpression" && this.#variables.constant(right) === undefined)
      rightCell = blocks.observe(right);
    const isCutDown = isShort(kept) || (kind === "divide" && kept === LONG);
    const isResized = RESIZING.includes(operator) && !isCutDown;
    const stored = kind === "divide" && kept < 0 ? blocks.plan.newStoredCell(kept, left, rightCell) : undefined;
    const result = isResized ? blocks.observe(node, stored) : BYTE;
    const isText = right.type === "Literal" && typeof right.value === "string";
    const constant = isText ? String(right.value).length : this.#variables.constant(right);
    const known = Number.isFinite(constant) ? [constant] : [];
    const keptHere = wraps || kind === "divide" ? kept : WHOLE_VALUE;
    const isNoShift = constant !== undefined && !Number.isInteger(Math.log2(Math.abs(constant)));
    const charged = kind === "multiply" && isNoShift && blocks.isCounter(leftNode) ? "multiplyCounter" : kind;
    blocks.charge(node, charged, left, rightCell, result, keptHere, ...(known as [number]));
    if (kind === "multiply" && this.#isProductOfVariables(leftNode)) blocks.charge(node, "widenProduct", left, result);
    if (compares(kind)) {
      blocks.values.consume(leftNode, right);
      return BYTE;
    }
    const places = isShift ? (constant ?? 0) & 31 : 0;
    const isInPlace = places > 0 && node.type === "AssignmentExpression";
    const value =
      (isInPlace && blocks.values.computeInPlace(node, leftNode)) ||
      blocks.values.compute(node, [leftNode, right], blocks.plan.newCell(left, rightCell, result), kept);
    if (places > 0) this.shifts.charge(node, kind, places, left, result, value);
    if (isResized) return result;
    if (kind === "add" || kind === "append" || (isCutDown && kind !== "logic" && !isShift))
      return blocks.plan.newCell(left, rightCell);
    // These are integers, and most often short ones.
    if (kind === "logic" && isShort(kept)) return blocks.plan.newCell(rightCell === BYTE ? BYTE : WORD);
    return undefined;
  }

  #isProductOfVariables(node: Node): boolean {
    if (node.type !== "BinaryExpression" || node.operator !== "*") return false;
    return childrenOf(node).every((factor) => this.#variables.constant(factor) === undefined);
  }

  #unary(node: Of<"UnaryExpression">, kept: Cell): Cell | undefined {
    const { operator, argument } = node;
    if (operator === "~" && argument.type === "UnaryExpression" && argument.operator === "~")
      return this.truncated(node, argument.argument, kept);
    if (operator === "-" || operator === "~") {
      const cell = this.operand(argument, kept);
      // A float changes sign by one bit.
      this.blocks.charge(node, "step", cell, BYTE, BYTE, kept, 0);
      this.blocks.values.compute(node, [argument], cell, kept);
      return operator === "-" ? cell : undefined;
    }
    if (operator === "delete") this.accesses.chain(argument);
    else this.visit(argument);
    return undefined;
  }

  #update(node: Of<"UpdateExpression">): Cell {
    const { reuse, values } = this.blocks;
    const { argument, operator } = node;
    const { cell, kept, store } = this.accesses.readTarget(node, argument);
    const variable = this.#variables.of(argument);
    const own = variable && values.of(argument);
    this.blocks.charge(node, "step", cell, BYTE, BYTE, kept);
    if (!own) {
      values.compute(node, [argument], cell, kept);
      store(cell);
      return cell;
    }
    values.consume();
    // If the loop has an `i + 1` anywhere, SDCC works that out on every pass and keeps it for the `i++`.
    const next = reuse.resultOf(node);
    // Only adding one is done in place.
    if (operator === "++" && !next) values.access(node, "update", own);
    else
      for (const value of [next, own]) for (const kind of ["read", "write"] as const) values.access(node, kind, value);
    values.results.set(node, own);
    reuse.change(variable);
    return cell;
  }

  #assign(node: Of<"AssignmentExpression">): Cell | undefined {
    const { operator, left, right } = node;
    if (/^(&&|\|\||\?\?)=$/.test(operator)) {
      this.accesses.chain(left);
      this.blocks.charge(node, "branch");
      // In brackets, a function would lose the name that the assignment gives it.
      if (!isFunction(right) && !isClass(right)) this.blocks.branch(right, () => this.visit(right));
    } else if (operator !== "=") {
      const { cell, kept, store } = this.accesses.readTarget(node, left);
      const plain = operator.slice(0, -1);
      this.shifts.noteUncut(right, WRAPPING.includes(plain) ? { storedIn: cell } : {});
      const kind = plain === "+" ? "append" : undefined;
      store(this.#operate(node, plain, left, cell, right, this.#keptBy(plain, right, kept), kind) ?? cell);
    } else if (left.type === "MemberExpression") {
      const element = this.accesses.address(left);
      // A field has no cell, so the value stands for its width.
      if (ownNodes(right).some(isSignedShift))
        this.shifts.noteUncut(right, { storedIn: element ?? this.blocks.observe(node) });
      const cell = this.operand(right, element);
      this.accesses.setMember(left, right, cell, element);
    } else {
      this.declare(left, right);
    }
    return undefined;
  }

  #literal(node: Of<"ArrayExpression" | "ObjectExpression">): void {
    const parts = childrenOf(node);
    for (const part of parts) {
      this.use(part.type === "Property" ? part.value : part);
      this.blocks.charge(part, "setField", WORD);
    }
    if (parts.some(({ type }) => type === "SpreadElement")) this.blocks.sized(node, "slice");
  }
}
