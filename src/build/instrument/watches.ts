// Where code may hang or fill the heap. These places call the meter even while it is off.

import { remember } from "../../common/memo.ts";
import type { MeterPlan, Wrap } from "./plan.ts";
import { calledName, childrenOf, isLoop, type LoopNode, lastName, type Node, type Of, ownNodes } from "./syntax.ts";
import type { Variable, Variables } from "./variables.ts";

const MAKES_A_COPY = /^(from|slice|concat|repeat|padEnd|padStart|split|structuredClone)$/;
/** A loop that counts further than this may as well be endless. */
const LONGEST_COUNT = 1e7;
/** A loop over axes or corners is no worse than its body written out. */
const FEW_PASSES = 8;
const DATA_VIEW_METHOD = /^[gs]et(Int|Uint|Float)\d+$/;

/** All watches share this function, so that V8 has seen `poll` called before it optimises any of them. */
export const WATCH_FUNCTION = "const $$watch=()=>{--$$turns[0]<0&&$$poll()};";
export const WATCH = "$$watch();";

export function isAllocation(node: Node, variables: Variables): boolean {
  if (node.type === "NewExpression") return variables.isGlobal(node.callee) && lastName(node.callee) !== "Proxy";
  const name = calledName(node) ?? "";
  return MAKES_A_COPY.test(name) || (name === "Array" && node.type === "CallExpression");
}

/**
 * For a call that runs a regular expression, which can hang with no loop: what marks its start and its end. It starts once
 * its last argument is known.
 */
export function watchesOfMatch(node: Node, { variables, source }: MeterPlan): [Node, Wrap][] {
  if (node.type !== "CallExpression" || node.callee.type !== "MemberExpression") return [];
  const isPattern = (value: Node | undefined): boolean => {
    const made = value && (variables.onlyValue(value) ?? value);
    return made !== undefined && ("regex" in made || ("callee" in made && lastName(made.callee) === "RegExp"));
  };
  if (!isPattern(node.callee.object) && !isPattern(node.arguments[0])) return [];
  const [last, line] = [node.arguments.at(-1), source.lineAt(node.callee.property.start)];
  if (!last || last.type === "SpreadElement" || !line) return [];
  return [
    [last, [`$$matching(${line},(`, "))"]],
    [node, ["($$matched(", "))"]],
  ];
}

/**
 * The statement that starts each pass of a loop, if it needs one. A check would be felt in an inner loop that counts up
 * and only calculates, so such a loop is watched only when its count is huge.
 */
export function watchFor(loop: LoopNode, variables: Variables): string | undefined {
  const count = countOf(loop, variables);
  const passes = count?.limit ?? Number.POSITIVE_INFINITY;
  if (ownNodes(loop).every((node) => !isLoop(node) || isBrief(node, variables))) return undefined;
  if (!count || ownNodes(loop.body).some((node) => doesMore(node, variables))) return WATCH;
  return passes <= LONGEST_COUNT ? undefined : `${count.name}>${LONGEST_COUNT}&&${WATCH}`;
}

const isBrief = (loop: LoopNode, variables: Variables): boolean =>
  (countOf(loop, variables)?.limit ?? Number.POSITIVE_INFINITY) <= FEW_PASSES;

function doesMore(node: Node, variables: Variables): boolean {
  if (node.type !== "CallExpression") return isLoop(node) || /^(New|Array|Object)Expression/.test(node.type);
  return !variables.mathMember(node.callee) && !DATA_VIEW_METHOD.test(calledName(node) ?? "");
}

/** For a loop that counts up: a variable that is huge if it runs long, and its limit if that is a constant. */
function countOf(loop: LoopNode, variables: Variables): { name: string; limit?: number } | undefined {
  if (loop.type !== "ForStatement" || !loop.update) return undefined;
  const { test, update } = loop;
  const steps = update.type === "SequenceExpression" ? update.expressions : [update];
  const stepsUp = (node: Node): boolean =>
    (node.type === "UpdateExpression" && node.operator === "++") ||
    (node.type === "AssignmentExpression" && node.operator === "+=" && (variables.constant(node.right) ?? 0) >= 1);
  const writesTo = (variable: Variable): number =>
    variable.references.filter((reference) => {
      const { start } = reference.identifier as Node;
      return reference.isWrite() && start >= (test ?? update).start && start < loop.end;
    }).length;
  const counters = steps.filter(stepsUp).flatMap((step) => variables.of(childrenOf(step)[0]) ?? []);
  const counter = counters.find((variable) => writesTo(variable) === 1);
  if (!counter) return undefined;
  if (test?.type !== "BinaryExpression" || !test.operator.startsWith("<") || variables.of(test.left) !== counter)
    return { name: counter.name };
  // V8 can test a limit once for the whole loop.
  const limit = variables.of(test.right);
  return { name: (limit && writesTo(limit) === 0 ? limit : counter).name, limit: variables.constant(test.right) };
}

/** Finds the functions that may call themselves, and so run away with no watched loop. It goes by names alone. */
export class Recursion {
  readonly #callees = new Map<string, Set<string>>();

  /** A function that is handed to a call is taken to be called. */
  noteCall(caller: string, call: Of<"CallExpression">): void {
    const callees = remember(this.#callees, caller, () => new Set());
    for (const node of [call.callee, ...call.arguments.filter(({ type }) => type === "Identifier")])
      callees.add(lastName(node) ?? "");
  }

  includes(name: string): boolean {
    const reached = new Set(this.#callees.get(name));
    for (const each of reached) for (const callee of this.#callees.get(each) ?? []) reached.add(callee);
    return reached.has(name);
  }
}
