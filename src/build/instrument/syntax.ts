// Small questions about a JavaScript syntax tree.

import type * as acorn from "acorn";

export type Node = acorn.AnyNode;
export type FunctionNode = Extract<Node, { params: unknown }>;
export type ClassNode = Extract<Node, { type: "ClassDeclaration" | "ClassExpression" }>;
export type LoopNode = Extract<Node, { type: `${"For" | "ForIn" | "ForOf" | "While" | "DoWhile"}Statement` }>;
export type Of<Type extends Node["type"]> = Extract<Node, { type: Type }>;

export const isFunction = (node: Node): node is FunctionNode => "params" in node;
export const isClass = (node: Node): node is ClassNode =>
  node.type === "ClassDeclaration" || node.type === "ClassExpression";
export const isLoop = (node: Node): node is LoopNode => "body" in node && /^(For|While|DoWhile)/.test(node.type);
export const isComparison = (node: Node): boolean =>
  node.type === "BinaryExpression" && /^([<>]=?|[=!]==?|in|instanceof)$/.test(node.operator);

/** The low bits of these operators' results depend only on the low bits of their operands. */
export const WRAPPING = ["+", "-", "*", "&", "|", "^", "<<"];

/** `m`, as esbuild may have numbered it. */
export const MACHINE_NAME = /^m\d*$/;

const knownChildren = new WeakMap<Node, Node[]>();

/** In the order of the text. */
export function childrenOf(node: Node): Node[] {
  let children = knownChildren.get(node);
  if (children) return children;
  children = [];
  for (const value of Object.values(node)) {
    if (Array.isArray(value)) for (const item of value) item?.type && children.push(item);
    else if (value?.type) children.push(value);
  }
  // A shorthand property's key is its value over again.
  if (node.type === "Property" && node.shorthand) children = [node.value];
  children.sort((a, b) => a.start - b.start);
  knownChildren.set(node, children);
  return children;
}

/** The node and all inside it, leaving out the functions and classes that it holds. */
export function ownNodes(node: Node, found: Node[] = []): Node[] {
  found.push(node);
  for (const child of childrenOf(node)) if (!isFunction(child) && !isClass(child)) ownNodes(child, found);
  return found;
}

/** `b` for both `b` and `a.b`. */
export function lastName(node: Node): string | undefined {
  if (node.type === "Identifier" || node.type === "PrivateIdentifier") return node.name;
  return node.type === "MemberExpression" && !node.computed ? lastName(node.property) : undefined;
}

export function calledName(node: Node): string | undefined {
  return node.type === "CallExpression" ? lastName(node.callee) : undefined;
}

const LOOPS = /^(forEach|map|filter|reduce|reduceRight|some|every|find|findIndex|findLast|findLastIndex)$/;

/** The list, if the node calls its `forEach` or the like with a function written out. A port would make that a loop. */
export function listLoopedOver(node: Node): Node | undefined {
  if (node.type !== "CallExpression" || node.callee.type !== "MemberExpression") return undefined;
  const [body] = node.arguments;
  return body && isFunction(body) && LOOPS.test(calledName(node) ?? "") ? node.callee.object : undefined;
}

/** The variables that a pattern declares or assigns. */
export function boundNames(pattern: Node): Of<"Identifier">[] {
  if (pattern.type === "Identifier") return [pattern];
  if (pattern.type === "AssignmentPattern") return boundNames(pattern.left);
  if (pattern.type === "Property") return boundNames(pattern.value);
  return pattern.type === "MemberExpression" ? [] : childrenOf(pattern).flatMap(boundNames);
}
