// Writes to the registers that translated code has yet to make. One that is overwritten first, as most flags are, is
// never made.

import { type Code, load, store } from "../../wasm/module.ts";
import { and, codeOf, or, shiftLeft, shiftRight, truncate, type Value } from "../../wasm/values.ts";
import type { Bits } from "../registers.ts";

interface Place {
  slot: number;
  bits: Bits;
}

const endOf = ({ slot, bits }: Place): number => slot + bits / 8;
const covers = (outer: Place, inner: Place): boolean => outer.slot <= inner.slot && endOf(inner) <= endOf(outer);

export class PendingWrites {
  /** Oldest first. */
  #writes: (Place & { value: Value })[] = [];

  /** Whatever `value` is worked out from must not change until the write is taken. */
  add(slot: number, bits: Bits, value: Value): void {
    const write = { slot, bits, value };
    this.#writes = [...this.#writes.filter((older) => !covers(write, older)), write];
  }

  /** The register as it would be after them. Of two that overlap, one always lies within the other. */
  read(slot: number, bits: Bits): Value {
    const wanted = { slot, bits };
    let value: Value = load(bits, slot);
    for (const write of this.#writes) {
      const shift = 8 * Math.abs(write.slot - slot);
      if (covers(write, wanted)) value = truncate(shiftRight(write.value, shift), bits);
      else if (covers(wanted, write)) {
        const others = ~(((1 << write.bits) - 1) << shift);
        value = or(and(value, others), shiftLeft(truncate(write.value, write.bits), shift));
      }
    }
    return value;
  }

  /** Returns the code that makes them. */
  take(): Code {
    return this.#writes.splice(0).map(({ slot, bits, value }) => store(bits, slot, codeOf(value)));
  }
}
