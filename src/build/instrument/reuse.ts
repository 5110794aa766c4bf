// What a C compiler does not work out twice: a value that it already has, and one that a loop does not change.

import type { Value } from "./lifetimes.ts";
import {
  boundNames,
  childrenOf,
  type FunctionNode,
  isComparison,
  isLoop,
  type LoopNode,
  lastName,
  type Node,
  type Of,
  ownNodes,
} from "./syntax.ts";
import type { Variable, Variables } from "./variables.ts";

/** What a loop may change. Memory is every field and element. */
export interface Changes {
  variables: Set<Variable>;
  /** The function's own variables that the loop changes in one place, outside any inner loop, by a constant step. */
  counters: Set<Variable>;
  memory: boolean;
  /** SDCC moves nothing out of a loop that may return. */
  mayReturn: boolean;
}

export class Reuse {
  /** By their keys, the values that are sure to have been worked out. */
  known = new Map<string, Value | undefined>();
  /** The same for those that may have been, on some path. */
  readonly #met = new Map<string, Value | undefined>();
  readonly #variables: Variables;
  readonly #owner: FunctionNode;
  /** A variable gets a new number whenever it may have changed, and so does memory. */
  readonly #numbers = new Map<Variable, number>();
  #lastNumber = 0;
  #memoryNumber = 0;

  constructor(variables: Variables, owner: FunctionNode) {
    this.#variables = variables;
    this.#owner = owner;
  }

  change(variable: Variable): void {
    this.#numbers.set(variable, ++this.#lastNumber);
  }

  changeMemory(): void {
    this.#memoryNumber++;
  }

  enter(loop: LoopNode): Changes {
    const once = loop.type === "ForStatement" ? loop.init : undefined;
    const nodes = childrenOf(loop).flatMap((part) => (part === once ? [] : ownNodes(part)));
    const targets = nodes.flatMap(targetOf);
    const assigned = targets.flatMap(boundNames).flatMap((name) => this.#variables.of(name) ?? []);
    const variables = new Set(assigned);
    const inInnerLoops = new Set(nodes.filter(isLoop).flatMap((inner) => ownNodes(inner)));
    const stepped = nodes.filter((node) => !inInnerLoops.has(node)).flatMap((node) => this.#steppedBy(node) ?? []);
    const counters = new Set(stepped.filter((each) => assigned.indexOf(each) === assigned.lastIndexOf(each)));
    const memory = nodes.some((node) => "callee" in node) || targets.some(({ type }) => type === "MemberExpression");
    for (const variable of variables) this.change(variable);
    if (memory) this.changeMemory();
    return { variables, counters, memory, mayReturn: nodes.some(({ type }) => type === "ReturnStatement") };
  }

  /** The local `x` of `x++`, `x += 5` or `x = x - 5`. */
  #steppedBy(node: Node): Variable | undefined {
    const variables = this.#variables;
    const variable = targetOf(node).map((target) => variables.of(target))[0];
    if (!variable || !variables.isLocalTo(variable, this.#owner)) return undefined;
    if (node.type === "UpdateExpression") return variable;
    const sum = node.type === "AssignmentExpression" && node.operator === "=" ? node.right : node;
    if (sum.type !== "AssignmentExpression" && sum.type !== "BinaryExpression") return undefined;
    const addsConstant = /^[-+]/.test(sum.operator) && variables.constant(sum.right) !== undefined;
    return addsConstant && variables.of(sum.left) === variable ? variable : undefined;
  }

  learn(key: string | undefined, value: Value | undefined): void {
    if (key !== undefined) for (const values of [this.known, this.#met]) values.set(key, value);
  }

  /** The `i + 1` that `i++` could take its result from, if the code has one. */
  resultOf({ argument, operator }: Of<"UpdateExpression">): Value | undefined {
    return this.#met.get(`(${this.keyOf(argument)} ${operator[0]} 1)`);
  }

  /** Whether its value, or else its address, can be worked out before a loop. */
  canPrecede(node: Node, changes: Changes, isAddress: boolean): boolean {
    if (changes.mayReturn) return false;
    // A field is a few increments away from its struct.
    if (isAddress && node.type === "MemberExpression" && !node.computed) return false;
    if (node.type === "MemberExpression") return (isAddress || !changes.memory) && this.#staysPut(node, changes);
    return !isComparison(node) && this.isSteady(node, changes);
  }

  isSteady(node: Node, changes: Changes): boolean {
    if (node.type === "BinaryExpression") return childrenOf(node).every((part) => this.isSteady(part, changes));
    if (node.type === "MemberExpression") return this.canPrecede(node, changes, false);
    return this.keyOf(node) !== undefined && !changes.variables.has(this.#variables.of(node) as Variable);
  }

  #staysPut(node: Node, changes: Changes): boolean {
    if (node.type !== "MemberExpression") return this.isSteady(node, changes);
    return this.#staysPut(node.object, changes) && (!node.computed || this.isSteady(node.property, changes));
  }

  /** Equal for expressions of equal value. An outer variable that a call can change has none. */
  keyOf(node: Node): string | undefined {
    const variables = this.#variables;
    const constant = variables.constant(node);
    if (constant !== undefined) return String(constant);
    if (node.type === "ThisExpression") return "this";
    const variable = variables.of(node);
    if (variable) {
      if (!variables.isLocalTo(variable, this.#owner) && variables.canChange(variable)) return undefined;
      if (!this.#numbers.has(variable)) this.change(variable);
      return `#${this.#numbers.get(variable)}`;
    }
    if (node.type === "MemberExpression") {
      const address = this.keyOfAddress(node);
      return address && `${address}@${this.#memoryNumber}`;
    }
    if (node.type !== "BinaryExpression") return undefined;
    const [left, right] = [this.keyOf(node.left), this.keyOf(node.right)];
    return left && right && `(${left} ${node.operator} ${right})`;
  }

  /** A row or a struct is taken to stay where it is, whatever is stored. */
  keyOfAddress(node: Node): string | undefined {
    if (node.type !== "MemberExpression") return this.keyOf(node);
    const object = this.keyOfAddress(node.object);
    const member = node.computed ? this.keyOf(node.property) : lastName(node);
    return object && member && `${object}[${member}]`;
  }
}

function targetOf(node: Node): Node[] {
  if (node.type === "UpdateExpression") return [node.argument];
  if (node.type === "VariableDeclarator") return [node.id];
  return node.type === "AssignmentExpression" || node.type === "ForOfStatement" || node.type === "ForInStatement"
    ? [node.left]
    : [];
}
