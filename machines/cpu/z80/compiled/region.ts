// Writes the WebAssembly for a region: some instructions that a program runs often, each at its own address.
//
// A region saves the decoding and nothing else. Each instruction checks that there is time left, that it is not a stop,
// and that memory still holds its opcode. Its operands are read as it runs. So nobody need say that code has changed.
//
//   block $exit
//     loop $choose
//       block $last ... block $first
//         br_table to the instruction at PC, or to $exit
//       end, the first instruction, br_if $choose unless the second is next ... end, the last instruction, br $choose

import { load, NOTHING, OP, unsigned, vector } from "../../wasm/module.ts";
import { codeOf, isZero, or, subtract, unequal, type Value, xor } from "../../wasm/values.ts";
import type { Opcode } from "../executor.ts";
import { runInstruction } from "../instructions/tables.ts";
import { ENTRIES, MARKS } from "../layout.ts";
import { FETCHES, PC, type Register } from "../registers.ts";
import { markOf, WasmWriter } from "./wasm-writer.ts";

/** An entry is a region's number, and then an instruction's within it. */
export const REGION_SHIFT = 8;

export interface Member {
  address: number;
  /** The bytes that choose the instruction: its prefixes, and then its opcode. */
  opcodes: { address: number; code: number }[];
}

export class RegionWriter extends WasmWriter {
  opcode = 0;

  readonly #number: number;
  readonly #members: Member[];
  /** Those of the instruction being written that it has not yet reached. */
  #opcodes: Member["opcodes"] = [];
  /** PC, while it is known. */
  #pc: number | undefined;

  /** `members` are in the order of their addresses. */
  constructor(number: number, members: Member[]) {
    super();
    this.#number = number;
    this.#members = members;
  }

  protected writeBody(): void {
    const members = this.#members;
    this.emit(OP.block, NOTHING, OP.loop, NOTHING);
    this.emit(members.map(() => [OP.block, NOTHING]));
    const chosen = subtract(load(16, ENTRIES, markOf(this.get(PC))), this.#number << REGION_SHIFT);
    this.emit(codeOf(chosen), OP.brTable, vector(members.map((_, index) => unsigned(index))));
    this.emit(unsigned(members.length + 1));
    for (const [index, member] of members.entries()) {
      const choose = members.length - 1 - index;
      this.beginInstruction();
      this.set(PC, member.address);
      this.emit(codeOf(this.#mustLeave(member)), OP.brIf, unsigned(choose + 1));
      this.#opcodes = [...member.opcodes];
      runInstruction(this);
      this.emit(codeOf(unequal(this.get(PC), members[index + 1]?.address ?? -1)), OP.brIf, unsigned(choose));
    }
    this.emit(OP.end, OP.end);
  }

  #mustLeave({ address, opcodes }: Member): Value {
    const changes = opcodes.map(({ address, code }) => xor(this.read(address), code));
    return [...changes, load(16, MARKS, markOf(address)), isZero(this.hasTime())].reduce(or);
  }

  override get(register: Register<Value>): Value {
    return (register === PC ? this.#pc : undefined) ?? super.get(register);
  }

  override set(register: Register<Value>, value: Value): void {
    if (register === PC) this.#pc = typeof value === "number" ? value & 0xffff : undefined;
    super.set(register, value);
  }

  override when(condition: Value, action: () => void): void {
    const before = this.#pc;
    super.when(condition, action);
    if (this.#pc !== before) this.#pc = undefined;
  }

  /** The byte is known, so it is not read again. */
  override fetchOpcode(): Value {
    this.addTo(FETCHES, 1);
    this.addTo(PC, 1);
    return this.#opcodes[0].code;
  }

  dispatch(table: readonly Opcode[]): void {
    this.opcode = this.#opcodes[0].code;
    this.#opcodes.shift();
    this.execute(table[this.opcode]);
  }
}
