// Has generators and bound functions tell the meter what they hold, which JavaScript has no way to ask them.

import { REVEALS_MARK } from "../../rom/metered.ts";
import type { Wrap } from "./plan.ts";
import { calledName, type FunctionNode, type Node, ownNodes } from "./syntax.ts";
import type { Variables } from "./variables.ts";

export class Holdings {
  /** To go inside a node's other wraps, and outside them. */
  readonly inner = new Map<Node, Wrap>();
  readonly outer = new Map<Node, Wrap>();
  /** The statement with which a generator answers before it has started. */
  readonly starts = new Map<Node, string>();
  readonly #variables: Variables;

  constructor(variables: Variables) {
    this.#variables = variables;
  }

  noteCall(call: Node): void {
    if (calledName(call) !== "bind" || !("callee" in call) || call.callee.type !== "MemberExpression") return;
    if (call.callee.object.type !== "Super") this.outer.set(call.callee.object, ["$$binder((", "))"]);
  }

  /** The meter asks a generator by resuming it. Wherever it is paused, it yields its answer and stays there. */
  noteGenerator(owner: FunctionNode): void {
    const outside = ["this", ...this.#variables.capturedBy(owner)];
    const holder = (names: string[]): string => `()=>{return[${[...outside, ...names]}]${REVEALS_MARK}`;
    const parameters = owner.params.flatMap((node) => (node.type === "Identifier" ? [node.name] : []));
    this.starts.set(owner, `if($$asked)yield*$$answer(${holder(parameters)});`);
    for (const node of ownNodes(owner.body)) {
      if (node.type !== "YieldExpression") continue;
      const held = holder(this.#variables.localsAt(node, owner));
      if (node.delegate) this.outer.set(node.argument as Node, ["$$delegate((", `),${held})`]);
      else this.inner.set(node, ["($$sent=", `,$$asked?yield*$$answer(${held}):$$sent)`]);
    }
  }
}
