// The calls that have not yet returned, for faults and profiles. Programs also leave a routine by popping its return
// address or by loading SP, so a call counts as over once SP has risen above that address.
//
// The records lie in the core's memory, so that the compiled loop can add and end one by itself: see `Executor`.

import type { Stateful } from "../../parts/state.ts";
import type { Call } from "../core.ts";
import { add, shiftLeft, type Value } from "../wasm/values.ts";
import { ADDRESSES, CALL_RECORD_SHIFT, CALL_RECORDS, MAX_CALL_DEPTH } from "./layout.ts";
import { CALL_DEPTH, type Register, type Registers } from "./registers.ts";

const recordStart = (depth: Value): Value => add(shiftLeft(depth, CALL_RECORD_SHIFT), CALL_RECORDS);

/** Where the return address of the call at this depth lies. The outermost is at depth 1. */
export const callSlot = <Depth extends Value>(depth: Depth): Register<Depth> => ({
  name: "slot",
  offset: recordStart(depth) as Depth,
  bits: 32,
});

export function callRecord<Depth extends Value>(depth: Depth): Record<keyof CallState, Register<Depth>> {
  const start = recordStart(depth);
  return {
    slot: callSlot(depth),
    from: { name: "from", offset: add(start, 4) as Depth, bits: 16 },
    to: { name: "to", offset: add(start, 6) as Depth, bits: 16 },
  };
}

type CallState = Call & { slot: number };

export class CallStack implements Stateful<CallState[]> {
  readonly #memory: Registers;

  constructor(memory: Registers) {
    this.#memory = memory;
    // No SP rises above this, so the depth never falls below 0.
    memory.set(callSlot<number>(0), ADDRESSES);
  }

  /** Ends the calls whose return addresses lie below `sp`. An SP of 0 is an empty stack at the top of memory. */
  unwind(sp: number): void {
    const memory = this.#memory;
    let depth = memory.get(CALL_DEPTH);
    while (memory.get(callSlot(depth)) < (sp || ADDRESSES)) depth--;
    memory.set(CALL_DEPTH, depth);
  }

  /** For a call whose return address is at `slot`. If the records are full, the outer half is forgotten. */
  makeRoom(slot: number): void {
    this.unwind(slot + 1);
    if (this.#memory.get(CALL_DEPTH) === MAX_CALL_DEPTH) this.restore(this.save().slice(MAX_CALL_DEPTH / 2));
  }

  /** Those still open at this SP, innermost first. */
  list(sp: number): Call[] {
    const open = this.save().filter(({ slot }) => slot >= (sp || ADDRESSES));
    return open.map(({ from, to }) => ({ from, to })).reverse();
  }

  save(): CallState[] {
    const memory = this.#memory;
    return Array.from({ length: memory.get(CALL_DEPTH) }, (_, index) => {
      const { from, to, slot } = callRecord(index + 1);
      return { from: memory.get(from), to: memory.get(to), slot: memory.get(slot) };
    });
  }

  restore(calls: CallState[]): void {
    this.#memory.set(CALL_DEPTH, calls.length);
    for (const [index, call] of calls.entries()) {
      const record = callRecord(index + 1);
      for (const field of ["from", "to", "slot"] as const) this.#memory.set(record[field], call[field]);
    }
  }
}
