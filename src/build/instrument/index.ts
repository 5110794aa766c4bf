// Puts the meter's counters into a compiled guest. It works from the compiled text and its source map alone, so a ROM
// of any version can be metered.

import { parse } from "acorn";
import { InputError } from "../../common/errors.ts";
import { once, remember } from "../../common/memo.ts";
import { lazyParts, type MeteredCode } from "../../rom/metered.ts";
import type { Code } from "../../rom/rom.ts";
import { Holdings } from "./holdings.ts";
import { MeterPlan } from "./plan.ts";
import { Polling } from "./polling.ts";
import { Renderer, type Watches } from "./render.ts";
import { SourceLines } from "./source-lines.ts";
import { type NamedFunction, planFunction } from "./statements.ts";
import { childrenOf, isClass, isFunction, isLoop, lastName, listLoopedOver, type Node } from "./syntax.ts";
import { Variables } from "./variables.ts";
import { isAllocation, Recursion, WATCH, watchesOfMatch, watchFor } from "./watches.ts";

/** `file` names the program if its code cannot be read, which only a ROM's can fail to be. */
export function instrument(code: Code, file: string): MeteredCode {
  const program = parseGuest(code.text, file);
  const variables = new Variables(program);
  const plan = new MeterPlan(variables, new SourceLines(code));
  const { functions, watches } = findFunctionsAndWatches(program, plan);

  const planned = once(() => {
    const polling = new Polling();
    const readers = functions.filter(({ node, name }) => polling.learn(shortName(name), node));
    for (const each of functions) planFunction(plan, polling, each, readers.includes(each));
    return plan;
  });
  return lazyParts((part) =>
    part === "tables"
      ? planned().tables
      : new Renderer(part === "off" ? plan : planned(), watches).program(program, part),
  );
}

function parseGuest(text: string, file: string): Node {
  try {
    return parse(text, { ecmaVersion: "latest", ranges: true, allowReturnOutsideFunction: true, allowHashBang: false });
  } catch (error) {
    throw new InputError(`its code cannot be read: ${(error as Error).message}`, { file });
  }
}

function findFunctionsAndWatches(program: Node, plan: MeterPlan): { functions: NamedFunction[]; watches: Watches } {
  const { variables } = plan;
  const functions: NamedFunction[] = [];
  const watches: Watches = {
    loopBodies: new Map(),
    recursions: new Set(),
    allocations: new Set(),
    matches: new Map(),
    methods: new Set(),
    holdings: new Holdings(variables),
  };
  const recursion = new Recursion();
  /** `owner` is the name of the function or class around the node. */
  const visit = (node: Node, parent: Node, owner: string, isInChain: boolean, isInWatchedLoop: boolean): void => {
    let name = owner;
    const isWatched = watches.loopBodies.get(node) === WATCH || (isInWatchedLoop && !isFunction(node));
    if (isFunction(node)) {
      name = nameOf(node, parent, owner);
      functions.push({ node, name, list: listLoopedOver(parent) });
      if (parent.type === "MethodDefinition") watches.methods.add(node);
      if (node.generator && !node.async) watches.holdings.noteGenerator(node);
    } else if (isClass(node)) name = nameOf(node, parent, owner);
    else if (isLoop(node)) watches.loopBodies.set(node.body, watchFor(node, variables));
    else if (!isInChain && isAllocation(node, variables)) watches.allocations.add(node);
    else if (!isInChain) watches.holdings.noteCall(node);
    for (const [part, wrap] of isInChain ? [] : watchesOfMatch(node, plan))
      remember(watches.matches, part, () => []).unshift(wrap);
    // A callback's calls are made for the function around it.
    if (node.type === "CallExpression" && !isWatched) recursion.noteCall(shortName(outerName(owner)), node);
    const chains = node.type === "ChainExpression" || (isInChain && /^(Call|Member)Expression/.test(node.type));
    for (const child of childrenOf(node)) visit(child, node, name, chains, isWatched);
  };
  visit(program, program, "the program", false, false);
  for (const { node, name } of functions) if (recursion.includes(shortName(name))) watches.recursions.add(node);
  return { functions, watches };
}

/** `draw` for `Painter.draw`. */
const shortName = (name: string): string => name.replace(/.*\./, "");
/** `draw` for `(in draw)`. */
const outerName = (name: string): string => name.replace(/^\(in (.*)\)$/, "$1");

function nameOf(node: Node, parent: Node, owner: string): string {
  if (parent.type === "MethodDefinition" || parent.type === "PropertyDefinition")
    return `${owner}.${lastName(parent.key) ?? "(computed)"}`;
  let named: Node | null | undefined = "id" in node ? node.id : undefined;
  if (parent.type === "VariableDeclarator") named = parent.id;
  else if (parent.type === "Property") named ??= parent.key;
  else if (parent.type === "AssignmentExpression") named ??= parent.left;
  const isFrameFunction = owner === "boot" && (parent.type === "ReturnStatement" || isFunction(parent));
  return (named && lastName(named)) ?? (isFrameFunction ? "frame" : `(in ${outerName(owner)})`);
}
