// Translated code's reads and writes of the planes that follow RAM, which on the PC are video memory.
//
// Leaving WebAssembly for each would cost more than the access. So the planes are moved to where it can reach them. It
// reads them at any time, and writes them during the device's quiet spells. Each access still takes its wait states.

import type { Attachment, Burst } from "../../parts/memory-map.ts";
import { ACCESS, ACCESS_WORDS, CELLS, EVERY_PLANE } from "../../parts/planes.ts";
import { type Code, getLocal, I32, load, NOTHING, OP, setLocal, store } from "../wasm/module.ts";
import {
  add,
  and,
  below,
  codeOf,
  less,
  multiply,
  or,
  shiftLeft,
  shiftRight,
  subtract,
  type Value,
  xor,
} from "../wasm/values.ts";
import { PLANE_ACCESS, PLANE_CELLS, WRITE_FLOOR } from "./layout.ts";
import { type Bits, CYCLES_LEFT, MEMORY_WAITS } from "./registers.ts";

/** The locals that its WebAssembly needs, after the four at most that hold its function's parameters. */
const [OFFSET, PLACE, DATA] = [4, 5, 6];
export const PLANE_LOCALS = 4;
/** Times four bits, this brings bit N to the bottom of byte N. */
const BIT_TO_EACH_PLANE = 0x204081;
/** More cycles than are ever left. */
const HIGHEST_FLOOR = 1 << 29;

const [offset, place, data] = [OFFSET, PLACE, DATA].map(getLocal);
const access = (field: number): Code => load(32, PLANE_ACCESS + 4 * field);
const byLowBits = (field: number): Code => load(32, PLANE_ACCESS + 4 * field, codeOf(shiftLeft(and(offset, 3), 2)));
const cell = load(32, PLANE_CELLS, place);

/** The four bytes that a write makes of the CPU's byte and the latches. */
function combined(byte: Value): Value {
  const rotated = multiply(and(shiftRight(multiply(byte, 0x101), access(ACCESS.rotation)), 0xff), EVERY_PLANE);
  const colour = multiply(and(multiply(and(byte, 15), BIT_TO_EACH_PLANE), EVERY_PLANE), 0xff);
  const made = or(
    or(and(rotated, access(ACCESS.fromByte)), and(colour, access(ACCESS.fromColour))),
    access(ACCESS.ones),
  );
  const latches = access(ACCESS.latches);
  const terms = [made, latches, and(made, latches)].map((term, at) => and(term, access(ACCESS.operation + at)));
  const mask = and(access(ACCESS.bitMask), or(rotated, access(ACCESS.unmaskedByByte)));
  return xor(latches, and(xor(xor(terms[0], terms[1]), terms[2]), mask));
}

export class DirectPlanes {
  readonly attachment: Attachment | undefined;
  readonly #burst: Burst | undefined;
  readonly #floor: Int32Array;

  constructor(buffer: ArrayBuffer, attachment: Attachment | undefined) {
    this.attachment = attachment;
    this.#burst = attachment?.device.burst;
    this.#floor = new Int32Array(buffer, WRITE_FLOOR, 1);
    const cells = new Int32Array(buffer, PLANE_CELLS, CELLS);
    this.#burst?.planes.moveTo(cells, new Int32Array(buffer, PLANE_ACCESS, ACCESS_WORDS));
  }

  /** Allows writes for the present quiet spell. No cycles will be left at `end`. */
  allowWrites(end: number): void {
    if (this.#burst) this.#floor[0] = Math.min(Math.max(end - this.#burst.until(), 0), HIGHEST_FLOOR);
  }

  /** How many more cycles the quiet spell lasts. */
  quietCycles(cyclesLeft: number): number {
    return cyclesLeft - this.#floor[0];
  }

  /** WebAssembly that returns the value from its function, unless the device must be called. */
  tryToRead(address: Code, bits: Bits, cyclesLeft: Code): Code {
    const byte = and(shiftRight(cell, byLowBits(ACCESS.readShift)), 0xff);
    return this.#tryTo("read", address, bits, cyclesLeft, (shift) => [
      store(32, PLANE_ACCESS + 4 * ACCESS.latches, cell),
      setLocal(DATA, codeOf(or(data, shiftLeft(byte, shift)))),
    ]);
  }

  /** WebAssembly that writes and returns from its function, unless the device must be called. */
  tryToWrite(address: Code, bits: Bits, value: Code, cyclesLeft: Code): Code {
    return this.#tryTo("write", address, bits, cyclesLeft, (shift) => {
      const byte = and(shiftRight(value, shift), 0xff);
      return [
        setLocal(DATA, [
          access(ACCESS.isUnchanged),
          OP.if,
          I32,
          multiply(byte, EVERY_PLANE),
          OP.else,
          combined(byte),
          OP.end,
        ]),
        store(32, PLANE_CELLS, codeOf(xor(cell, and(xor(cell, data), byLowBits(ACCESS.reached)))), place),
      ];
    });
  }

  #tryTo(kind: "read" | "write", address: Code, bits: Bits, cyclesLeft: Code, forByte: (shift: number) => Code): Code {
    if (!this.attachment || !this.#burst) return [];
    const bytes = bits / 8;
    const waitStates = bytes * this.attachment.waitStates[kind];
    const cyclesAfter = subtract(cyclesLeft, waitStates);
    const length = access(kind === "read" ? ACCESS.readable : ACCESS.writable);
    const isInside = and(below(offset, length), below(add(offset, bytes - 1), length));
    const floor: Value = kind === "read" ? 0 : load(32, WRITE_FLOOR);
    return [
      setLocal(OFFSET, codeOf(subtract(subtract(address, this.attachment.address), access(ACCESS.start)))),
      [and(isInside, less(floor, cyclesAfter)), OP.if, NOTHING],
      store(32, MEMORY_WAITS, codeOf(add(load(32, MEMORY_WAITS), waitStates))),
      store(32, CYCLES_LEFT, codeOf(cyclesAfter)),
      Array.from({ length: bytes }, (_, byte) => [
        setLocal(PLACE, codeOf(shiftLeft(and(offset, access(ACCESS.cellMask)), 2))),
        forByte(8 * byte),
        setLocal(OFFSET, codeOf(add(offset, 1))),
      ]),
      [data, OP.return, OP.end],
    ];
  }
}
