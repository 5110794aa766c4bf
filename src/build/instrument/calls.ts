// Calls: to `Math`, to other built-ins, to the machine, and to the guest's own functions.

import { isSizedBuiltIn } from "../../guests/script/meter/built-in-work.ts";
import { BYTE, type Cell, FLOAT, LONG, type Rounding, WHOLE_VALUE, WORD } from "../../rom/metered.ts";
import type { Accesses } from "./accesses.ts";
import type { FunctionBlocks } from "./blocks.ts";
import { calledName, lastName, listLoopedOver, MACHINE_NAME, type Node, type Of } from "./syntax.ts";

/** The members of `m`, `m.alu` and `m.disk` that move the clock. The profile puts their time on the calling line. */
const SPENDS_TIME =
  /^(in|out|in16|out16|peek|poke|wait|halt|work|copy|fill|read|write|mulWide|(add|sub|mul|div|sqrt)(8|16|32))$/;
/** Methods of arrays and strings that touch one element. */
const ONE_ELEMENT = ["push", "pop", "at", "charAt", "charCodeAt", "codePointAt", "subarray"];
const ROUNDINGS: Record<string, Rounding> = { trunc: "truncate", floor: "floor", ceil: "floor", round: "round" };
/** No built-in's size depends on a later argument. */
const ARGUMENTS_KEPT = 3;

/** How the parts of a call are charged. */
interface Expressions {
  readonly blocks: FunctionBlocks;
  readonly accesses: Accesses;
  visit(node: Node): unknown;
  operand(node: Node): Cell;
  truncated(node: Node, value: Node, kept: Cell, kind: Rounding): Cell | undefined;
  binary(node: Node, operator: string, left: Node, right: Node, kept: Cell): Cell | undefined;
}

export function chargeCall(expressions: Expressions, call: Of<"CallExpression" | "NewExpression">, kept: Cell) {
  const { blocks } = expressions;
  const { callee, arguments: args } = call;
  const hasSpread = args.some(({ type }) => type === "SpreadElement");
  const mathName = blocks.plan.variables.mathMember(callee);
  if (mathName && !hasSpread) return chargeMath(expressions, call, mathName, args, kept);

  const name = lastName(callee) ?? "";
  const { isFree } = blocks;
  // A port would have no probes and no log.
  blocks.isFree ||= isForTheHost(callee);
  expressions.accesses.callee(callee);
  for (const argument of args) expressions.visit(argument);
  blocks.values.compute(call, args);
  blocks.isFree = isFree;
  const receiver = callee.type === "MemberExpression" && callee.object.type !== "Super" ? callee.object : undefined;
  const { variables } = blocks.plan;

  if (receiver && ONE_ELEMENT.includes(name)) {
    const element = /char|codePoint/i.test(name) ? BYTE : WORD;
    for (const kind of ["index", "element"] as const) blocks.charge(call, kind, element, BYTE, BYTE, element);
    if (name === "push" || name === "pop")
      for (const kind of ["global", "global", "step", "global"] as const) blocks.charge(call, kind, WORD);
  } else if (mathName) {
    const spread = args.find((argument) => argument.type === "SpreadElement") as Of<"SpreadElement">;
    blocks.sized(call, "reduce", blocks.keep(spread.argument));
  } else if (receiver && listLoopedOver(call)) {
    // The function counts the passes of the loop.
    const list = variables.of(receiver);
    if (list) blocks.observeVariable(call, list);
    if (name === "map" || name === "filter") blocks.sized(call, "slice");
  } else if ((receiver || variables.isGlobal(callee)) && isSizedBuiltIn(name)) {
    // A name is read again, so that an error can still say `x.fill is not a function`.
    const named = receiver?.type === "Identifier" ? receiver.name : receiver && blocks.keep(receiver);
    const keep = (node: Node): string => (/Function|Class|Spread/.test(node.type) ? "void 0" : blocks.keep(node));
    const isSort = receiver && named && (name === "sort" || name === "toSorted");
    const values = isSort ? [blocks.keepOrder(call, receiver, named)] : args.slice(0, ARGUMENTS_KEPT).map(keep);
    blocks.sized(call, name, named, values);
  } else if (!SPENDS_TIME.test(name) && !isForTheHost(callee)) {
    blocks.values.saveAround(call);
  }
  blocks.reuse.changeMemory();
  if (SPENDS_TIME.test(name))
    blocks.plan.wrap(call, `${name === "work" ? "$$worked" : "$$spent"}(${blocks.lineOf(call)},`, ")");
  return undefined;
}

function isForTheHost(callee: Node): boolean {
  if (callee.type !== "MemberExpression") return false;
  const owner = lastName(callee.object) ?? "";
  return owner === "console" || (MACHINE_NAME.test(owner) && lastName(callee) === "probe");
}

function chargeMath(expressions: Expressions, call: Node, name: string, args: Node[], kept: Cell): Cell | undefined {
  const { blocks } = expressions;
  const { variables } = blocks.plan;
  if (Object.hasOwn(ROUNDINGS, name) && args.length === 1)
    return expressions.truncated(call, args[0], kept, ROUNDINGS[name]);
  if (name === "imul" && args.length === 2) {
    return expressions.binary(call, "*", args[0], args[1], kept === WHOLE_VALUE ? LONG : kept);
  }

  const cells = args.map((argument) => expressions.operand(argument));
  const [first = BYTE, second = first] = cells;
  const isChoice = /^(abs|sign|min|max|clz32)$/.test(name);
  // A choice reads its operands to compare them, and again to take one.
  if (isChoice) blocks.values.consume(...args);
  blocks.values.compute(call, args, first);
  const exponent = name === "pow" && args[1] ? variables.constant(args[1]) : undefined;
  if (isChoice) {
    // C has a function or a macro for it, and a macro makes the choices in its arguments twice.
    const repeated = cells.filter((_, index) => /^(min|max)$/.test(calledName(args[index]) ?? ""));
    const isSignTest = cells.length < 2;
    for (const cell of isSignTest ? [BYTE] : [...cells.slice(1), ...repeated]) {
      if (isSignTest) blocks.charge(call, "compare", first, cell, BYTE, WHOLE_VALUE, 0);
      else blocks.charge(call, "compare", first, cell);
      for (const kind of ["branch", "mathChoice"] as const) blocks.charge(call, kind);
    }
  } else if (exponent === 2 || exponent === 3) {
    const result = blocks.observe(call);
    for (let power = 1; power < exponent; power++) blocks.charge(call, "multiply", first, first, result, kept);
    return result;
  } else if (name === "pow" && args[0] && variables.constant(args[0]) === 2) {
    blocks.charge(call, "shift", WORD, second);
  } else if (name === "sqrt" || name === "hypot") {
    if (name === "hypot") for (const cell of cells) blocks.charge(call, "multiply", cell, cell, FLOAT);
    blocks.charge(call, "root", first);
  } else if (name === "pow") {
    // A logarithm and an exponential.
    for (const cell of cells) blocks.charge(call, "transcendental", cell);
  } else if (name !== "fround") {
    blocks.charge(call, name === "random" ? "random" : "transcendental", first);
  }
  return undefined;
}
