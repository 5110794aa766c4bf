// Charges the places of a shift by a constant, which the Z80 goes through one at a time.

import { BYTE, type Cell, type OperationKind, WHOLE_VALUE } from "../../rom/metered.ts";
import type { FunctionBlocks } from "./blocks.ts";
import type { Value } from "./lifetimes.ts";
import { childrenOf, type Node, WRAPPING } from "./syntax.ts";

const MOST_PLACES_IN_PLACE = 2;

/** What may still cut a shifted `long` down to an `int`. With neither, nothing does. */
interface Use {
  /** An array that it indexes, if that is small. */
  array?: Cell;
  /** The variable or member that takes it, if that is no `long`. */
  storedIn?: Cell;
}

export class Shifts {
  readonly #blocks: FunctionBlocks;
  /** Each `>>` whose result may stay a `long`. */
  readonly #uncut = new Map<Node, Use>();

  constructor(blocks: FunctionBlocks) {
    this.#blocks = blocks;
  }

  /** Before the analysis of a value that is compared, divided, used as an index or stored. */
  noteUncut(value: Node, use: Use = {}): void {
    if (value.type !== "BinaryExpression") return;
    const takesByte = value.operator === "&" && this.#blocks.plan.variables.constant(value.right) === 0xff;
    if (value.operator === ">>") this.#uncut.set(value, use);
    else if (WRAPPING.includes(value.operator) && !takesByte)
      for (const operand of childrenOf(value)) this.noteUncut(operand, use);
  }

  /**
   * A shift is done where its `value` is kept. But an `int` is shifted left in HL, and whole bytes are moved unless a signed
   * `long` goes right.
   */
  charge(node: Node, kind: OperationKind, places: number, left: Cell, result: Cell, value: Value): void {
    const ofInt = kind === "shiftLeft" ? 0 : Math.min(places & 7, MOST_PLACES_IN_PLACE);
    this.#blocks.values.access(node, "shiftInPlace", value, ofInt, kind === "shiftSigned" ? places : places & 7);
    const use = this.#uncut.get(node);
    if (use && places % 8 === 0)
      this.#blocks.charge(node, "shiftUncut", left, use.array ?? BYTE, result, use.storedIn ?? WHOLE_VALUE, places);
  }
}
