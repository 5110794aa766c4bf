// Writes the instrumented text.

import { type MappedText, METER_HOOKS, type MeterMode, REVEALS_MARK } from "../../rom/metered.ts";
import type { Holdings } from "./holdings.ts";
import type { MeteredBody, MeterPlan, Wrap } from "./plan.ts";
import { MappedWriter } from "./source-lines.ts";
import {
  boundNames,
  type ClassNode,
  childrenOf,
  type FunctionNode,
  isClass,
  isFunction,
  type LoopNode,
  type Node,
} from "./syntax.ts";
import { WATCH, WATCH_FUNCTION } from "./watches.ts";

/** What the text needs whether or not the meter is on. */
export interface Watches {
  /** The statement, if any, that watches each loop for running for ever. */
  loopBodies: Map<Node, string | undefined>;
  /** Functions that may call themselves, and expressions that make something of any size. */
  recursions: Set<Node>;
  allocations: Set<Node>;
  /** What marks the start and end of each run of a regular expression. The innermost is first. */
  matches: Map<Node, Wrap[]>;
  /** A class's methods reveal nothing: the class does it for them. */
  methods: Set<Node>;
  holdings: Holdings;
}

/** The last two are inside a metered body. Outside one, the kind of text decides how a function is written. */
type Mode = MeterMode | "counting" | "looking";

const ALLOCATION_WATCH: Wrap = ["($$made(", "))"];

export class Renderer {
  readonly #plan: MeterPlan;
  readonly #watches: Watches;
  readonly #out: MappedWriter;

  constructor(plan: MeterPlan, watches: Watches) {
    this.#plan = plan;
    this.#watches = watches;
    this.#out = new MappedWriter(plan.source);
  }

  program(program: Node, mode: MeterMode): MappedText {
    const hooks = METER_HOOKS.map((name) => `$$${name}`);
    this.#out.write(
      `(function(${hooks}){var $$on=false,$$asked=false,$$sent;$$connect((on,asked)=>{$$on=on;$$asked=asked});`,
    );
    this.#out.write(WATCH_FUNCTION);
    this.#span(0, this.#plan.source.text.length, childrenOf(program), mode);
    const { text, mappings } = this.#out.finish();
    return { text: `${text}\n})(...$$hooks)`, mappings };
  }

  #span(from: number, to: number, nodes: Node[], mode: Mode): void {
    let at = from;
    for (const node of nodes) {
      this.#out.copy(at, node.start);
      this.#node(node, mode);
      at = node.end;
    }
    this.#out.copy(at, to);
  }

  #node(node: Node, mode: Mode): void {
    const out = this.#out;
    const isMetered = mode === "counting" || mode === "looking";
    let wraps = (isMetered && this.#plan.wraps.get(node)) || [];
    if (mode === "counting") wraps = wraps.filter(([, , isLook]) => !isLook);
    if (this.#watches.allocations.has(node)) wraps = [ALLOCATION_WATCH, ...wraps];
    const match = this.#watches.matches.get(node);
    if (match) wraps = [...wraps, ...match];
    const [inner, outer] = [this.#watches.holdings.inner.get(node), this.#watches.holdings.outer.get(node)];
    if (inner) wraps = [inner, ...wraps];
    if (outer) wraps = [...wraps, outer];
    const loopWatch = !isMetered && this.#watches.loopBodies.get(node);
    if (loopWatch) wraps = [[`{${loopWatch}`, "}"]];

    if (wraps.length > 0) out.moveTo(node.start);
    for (const [before] of wraps.toReversed()) out.write(before);
    if (isFunction(node)) this.#function(node, mode);
    else if (isClass(node)) this.#class(node, mode);
    else if (mode === "looking" && this.#plan.tightLoops.has(node)) this.#tightLoop(node as LoopNode);
    else this.#span(node.start, node.end, childrenOf(node), mode);
    for (const [, after] of wraps) out.write(after);
  }

  /** Written twice: with its looks, and with only a local count that goes to the counter when it ends. */
  #tightLoop(loop: LoopNode): void {
    const out = this.#out;
    const [{ body }, parts, block] = [loop, childrenOf(loop), this.#plan.tightLoops.get(loop)];
    out.moveTo(loop.start);
    out.write("{if($$look)");
    this.#span(loop.start, loop.end, parts, "looking");
    out.write("else{let $$passes=0;");
    this.#span(loop.start, body.start, parts.slice(0, parts.indexOf(body)), "counting");
    out.write("{++$$passes&0xfffff||$$poll();");
    this.#span(body.start, body.end, childrenOf(body), "counting");
    out.write("}");
    this.#span(body.end, loop.end, parts.slice(parts.indexOf(body) + 1), "counting");
    out.write(`;$$passes>$$left[${block}]?$$due(${block},$$passes):$$left[${block}]-=$$passes}}`);
  }

  #function(node: FunctionNode, mode: Mode): void {
    const out = this.#out;
    const { body } = node;
    const headEnd =
      body.type === "BlockStatement" ? body.start : this.#plan.source.text.lastIndexOf("=>", body.start) + 2;
    this.#span(node.start, headEnd, childrenOf(node).slice(0, -1), mode);
    const { usesThis, needsArrow } = bindingsOf(node);
    const held = this.#watches.methods.has(node) ? [] : this.#plan.variables.capturedBy(node);
    if (usesThis && node.type === "ArrowFunctionExpression") held.push("this");

    const names = node.params.flatMap(boundNames).map(({ name }) => name);
    /** Given its arguments afresh, a copy captures none of them, and so does not slow the body beside it. */
    const returnCopy = (condition: string, write: () => void): void => {
      out.write(needsArrow ? `if(${condition})return(()=>{` : `if(${condition})return function(${names}){`);
      write();
      out.writeHidden(needsArrow ? "})();" : usesThis ? `}.call(${["this", ...names]});` : `}(${names});`);
    };
    const reveal = this.#watches.holdings.starts.get(node) ?? (held.length > 0 ? `if($$asked)return[${held}];` : "");
    const writeMetered = (): void => {
      const { count, hasLookingCopy, around } = this.#plan.bodies.get(node) as MeteredBody;
      const write = (inside: Mode): void => {
        out.moveTo(node.start);
        out.write(around[0]);
        this.#body(body, inside);
        out.write(around[1]);
      };
      out.write(reveal);
      if (hasLookingCopy) returnCopy(count, () => write("looking"));
      write(hasLookingCopy ? "counting" : "looking");
    };

    out.write("{");
    if (mode === "off") out.write(reveal);
    // A generator may be resumed in any later frame, so it has only its metered body.
    const hasPlainBody = mode === "off" || (mode === "switched" && !node.generator);
    if (!hasPlainBody) writeMetered();
    else if (mode === "switched") returnCopy("$$on", writeMetered);
    if (hasPlainBody && this.#watches.recursions.has(node)) {
      out.moveTo(node.start);
      out.write(WATCH);
    }
    if (hasPlainBody) this.#body(body, mode);
    out.write(held.length > 0 ? REVEALS_MARK : "}");
  }

  #body(body: Node, mode: Mode): void {
    if (body.type === "BlockStatement") {
      this.#span(body.start + 1, body.end - 1, body.body, mode);
    } else {
      this.#out.moveTo(body.start);
      this.#out.write("return(");
      this.#node(body, mode);
      this.#out.write(")");
    }
  }

  /** The class tells what its methods capture, and an instance what its private fields hold. */
  #class(node: ClassNode, mode: Mode): void {
    this.#span(node.start, node.body.start + 1, childrenOf(node).slice(0, -1), mode);
    const privateFields = (isStatic: boolean): string[] =>
      node.body.body.flatMap((member) =>
        member.type === "PropertyDefinition" && member.key.type === "PrivateIdentifier" && member.static === isStatic
          ? [`this.#${member.key.name}`]
          : [],
      );
    const held = [...this.#plan.variables.capturedBy(node), ...privateFields(true)];
    this.#out.write(`static[$$holds](){return[${held}]}[$$holds](){return[${privateFields(false)}]}`);
    this.#span(node.body.start + 1, node.end, node.body.body, mode);
  }
}

/** Whether a body uses the bindings that only an arrow function would share with it. */
function bindingsOf(owner: FunctionNode): { usesThis: boolean; needsArrow: boolean } {
  const found = { usesThis: false, needsArrow: false };
  const search = (node: Node): void => {
    found.usesThis ||= node.type === "ThisExpression";
    found.needsArrow ||=
      node.type === "Super" ||
      node.type === "MetaProperty" ||
      (node.type === "Identifier" && node.name === "arguments");
    if (!isFunction(node) || node.type === "ArrowFunctionExpression") childrenOf(node).forEach(search);
  };
  search(owner.body);
  return found;
}
