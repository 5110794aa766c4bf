// Cuts a function into blocks, and charges its statements.

import { BYTE, WORD } from "../../rom/metered.ts";
import { FunctionBlocks } from "./blocks.ts";
import { Expressions } from "./expressions.ts";
import type { Value } from "./lifetimes.ts";
import type { MeterPlan, Wrap } from "./plan.ts";
import type { Polling } from "./polling.ts";
import {
  boundNames,
  childrenOf,
  type FunctionNode,
  isClass,
  isFunction,
  isLoop,
  type LoopNode,
  lastName,
  MACHINE_NAME,
  type Node,
  type Of,
  ownNodes,
} from "./syntax.ts";
import type { Variables } from "./variables.ts";

/** SDCC passes any more on the stack, and sets up IX to reach them. */
const ARGUMENTS_IN_REGISTERS = 2;

export interface NamedFunction {
  node: FunctionNode;
  name: string;
  /** If it is the body of a loop, such as `forEach`, the list that it goes through. */
  list: Node | undefined;
}

/** `isFree` is for a function whose whole cost is that of the port that it reads. */
export function planFunction(plan: MeterPlan, polling: Polling, named: NamedFunction, isFree: boolean) {
  const { node: owner, name, list } = named;
  const nodes = ownNodes(owner.body);
  const at = plan.source.lineAt(owner.start);
  const entry = plan.tables.blocks.length;
  const number = plan.tables.functions.push({ name, at, entry, isPricedByHand: nodes.some(callsWork) }) - 1;
  // Looks would make a short function too long for V8 to inline, so they go in a copy that few calls take.
  const isSimple = !nodes.some((node) => isLoop(node) || definesFunction(node));
  const hasLookingCopy = isSimple && !owner.generator && !isFunction(owner.body);
  const blocks = new FunctionBlocks(plan, owner, number, hasLookingCopy);
  blocks.isFree = isFree;
  const count = blocks.start();
  new Statements(blocks, polling).body(owner, list);

  const temporaries = Array.from({ length: blocks.temporaries }, (_, index) => `,$$${index}`).join("");
  const start = `let $$value${temporaries}${hasLookingCopy ? "" : `,${count}`};`;
  // A function that calls none of the guest's is never in the middle of a chain, and a generator leaves and comes back.
  const push = `const $$depth=$$stack[0];$$stack[$$stack[0]=$$depth+1]=${number};`;
  const around: Wrap =
    !owner.generator && nodes.some((node) => callsOut(node, plan.variables))
      ? [`${push}${start}try{`, "}finally{$$stack[0]=$$depth}"]
      : [start, ""];
  plan.bodies.set(owner, { count, hasLookingCopy, around });
}

/** By another name than `m.work`, the meter finds the call when it is made. */
function callsWork(node: Node): boolean {
  if (node.type !== "CallExpression" || node.callee.type !== "MemberExpression") return false;
  return lastName(node.callee) === "work" && MACHINE_NAME.test(lastName(node.callee.object) ?? "");
}

const JUMPS = /^(Break|Continue|Return|Throw|Yield)/;

function staysInBlock(node: Node, variables: Variables): boolean {
  return !JUMPS.test(node.type) && !callsOut(node, variables) && !definesFunction(node);
}

const callsOut = (node: Node, variables: Variables): boolean => "callee" in node && !variables.mathMember(node.callee);
const definesFunction = (node: Node): boolean => childrenOf(node).some((child) => isFunction(child) || isClass(child));

class Statements {
  readonly #blocks: FunctionBlocks;
  readonly #polling: Polling;
  readonly #expressions: Expressions;

  constructor(blocks: FunctionBlocks, polling: Polling) {
    this.#blocks = blocks;
    this.#polling = polling;
    this.#expressions = new Expressions(blocks);
  }

  /** A call is charged where it arrives, so that a call to `m`, which has its own price, costs nothing more. */
  body(owner: FunctionNode, list: Node | undefined): void {
    const blocks = this.#blocks;
    const isLoopBody = list !== undefined;
    blocks.charge(owner, isLoopBody ? "loop" : "call");
    if (list) this.#stepThrough(owner, list);
    const frame = isLoopBody ? undefined : blocks.charge(owner, "stackFrame");
    // GCC gives a function that calls others the registers that it must put back.
    if (ownNodes(owner.body).some((node) => callsOut(node, blocks.plan.variables))) blocks.charge(owner, "prologue");
    for (const [index, name] of owner.params.flatMap(boundNames).entries()) {
      const variable = blocks.plan.variables.of(name);
      if (!isLoopBody) blocks.charge(owner, "argument", variable ? blocks.plan.cellOf(variable) : WORD);
      blocks.values.assign(name);
      const value = blocks.values.of(name);
      if (value && !isLoopBody && index >= ARGUMENTS_IN_REGISTERS) value.lifetime = "pushed";
    }
    if (owner.body.type === "BlockStatement") this.#list(owner.body.body);
    else this.#expressions.use(owner.body);
    const values = blocks.values.finish();
    if (frame && owner.params.length <= ARGUMENTS_IN_REGISTERS) [frame[1], frame[2]] = values;
  }

  /** What follows a loop or a jump has a counter of its own. */
  #list(statements: Node[], startsBlock = false): void {
    let needsCounter = startsBlock;
    for (const statement of statements) {
      const count = needsCounter && this.#blocks.start();
      this.#statement(statement);
      if (count) this.#blocks.plan.wrap(statement, `${count};`);
      if (statement === statements.at(-1)) return;
      needsCounter =
        statement.type !== "FunctionDeclaration" &&
        ownNodes(statement).some((node) => isLoop(node) || JUMPS.test(node.type));
    }
  }

  #statement(node: Node): void {
    const [blocks, expressions] = [this.#blocks, this.#expressions];
    if (isLoop(node)) {
      this.#loop(node);
      return;
    }
    switch (node.type) {
      case "BlockStatement":
        this.#list(node.body);
        break;
      case "LabeledStatement":
        this.#statement(node.body);
        break;
      case "ExpressionStatement":
        expressions.visit(node.expression);
        break;
      case "ReturnStatement":
      case "ThrowStatement":
        if (node.argument) expressions.use(node.argument);
        break;
      case "VariableDeclaration":
        for (const { id, init } of node.declarations) if (init) expressions.declare(id, init);
        break;
      case "IfStatement":
        expressions.condition(node.test);
        for (const arm of [node.consequent, node.alternate]) if (arm) blocks.branch(arm, () => this.#statement(arm));
        break;
      case "SwitchStatement":
        expressions.use(node.discriminant);
        blocks.charge(node, "switch", node.cases.filter(({ test }) => test).length);
        for (const { consequent } of node.cases) blocks.apart(() => this.#list(consequent, true));
        break;
      case "TryStatement":
        for (const part of [node.block, node.handler?.body, node.finalizer]) if (part) this.#list(part.body, true);
        break;
    }
  }

  #loop(loop: LoopNode): void {
    const [blocks, expressions] = [this.#blocks, this.#expressions];
    if (loop.type === "ForStatement" && loop.init) {
      if (loop.init.type === "VariableDeclaration") this.#statement(loop.init);
      else expressions.visit(loop.init);
    }
    if ("right" in loop) expressions.visit(loop.right);
    const counter = "right" in loop ? blocks.values.compute(loop, []) : undefined;

    const { current: before, isFree } = blocks;
    blocks.isFree ||= this.#polling.isPollingLoop(loop);
    const bodyBlock = blocks.plan.tables.blocks.length;
    blocks.inLoop(loop, () => {
      const body = blocks.current;
      blocks.forgetChanging();
      blocks.charge(loop, "loop");
      if ("right" in loop) this.#nextItem(loop, counter);
      else if (loop.test && loop.type !== "DoWhileStatement") {
        const { test } = loop;
        blocks.current = [...before, ...body];
        blocks.beforeCount(() => expressions.condition(test));
        blocks.current = body;
      }
      this.#statement(loop.body);
      blocks.current = body;
      if (loop.type === "ForStatement" && loop.update) expressions.visit(loop.update);
      if (loop.type === "DoWhileStatement") expressions.condition(loop.test);
    });
    const { tables, tightLoops, variables } = blocks.plan;
    const isTight =
      tables.blocks.length === bodyBlock + 1 && ownNodes(loop).every((node) => staysInBlock(node, variables));
    if (isTight) tightLoops.set(loop, bodyBlock);
    blocks.forgetChanging();
    blocks.isFree = isFree;
  }

  /** A port would count an index up to the length. */
  #stepThrough(node: Node, list: Node): void {
    const blocks = this.#blocks;
    const variable = blocks.plan.variables.of(list);
    const element = variable ? ~blocks.plan.cellOf(variable) : WORD;
    for (const kind of ["compare", "branch", "step"] as const) blocks.charge(node, kind, WORD);
    blocks.charge(node, "index", element);
    blocks.charge(node, "element", WORD, BYTE, BYTE, element);
  }

  #nextItem(loop: Of<"ForOfStatement" | "ForInStatement">, counter: Value | undefined): void {
    const blocks = this.#blocks;
    const list = blocks.plan.variables.of(loop.right);
    // It is looked at in the body, so that an error can still say `x is not iterable`.
    if (list) blocks.observeVariable(loop.body, list);
    this.#stepThrough(loop, loop.right);
    for (const kind of ["read", "read", "update"] as const) blocks.values.access(loop, kind, counter);
    blocks.values.consume();
    for (const name of boundNames(loop.left)) blocks.values.assign(name);
  }
}
