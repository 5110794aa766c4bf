// Writes the WebAssembly function for a region: some instructions of one code segment that run together.
//
// Every instruction can be entered, and starts by checking that there is time left and that memory still holds its
// bytes. So translated code stops exactly where the interpreter would, and nobody need tell it that code has changed.
//
//   block $exit
//     loop $choose
//       block $last ... block $first
//         br_table $first ... $last
//       end, the first instruction ... end, the last instruction

import {
  type Code,
  constant,
  F64,
  getLocal,
  I32,
  load,
  NOTHING,
  OP,
  setLocal,
  store,
  unsigned,
  vector,
  type WasmFunction,
} from "../../wasm/module.ts";
import {
  add,
  and,
  below,
  codeOf,
  less,
  or,
  signExtend,
  subtract,
  unequal,
  type Value,
  xor,
} from "../../wasm/values.ts";
import { Executor, type Routine } from "../executor.ts";
import { type Decoded, hasSignedByte, type Operand } from "../instruction.ts";
import { descriptionOf } from "../instructions/index.ts";
import { BOARD_BYTES } from "../layout.ts";
import { type Bits, CS, CYCLES_LEFT, IP } from "../registers.ts";
import { loadReal, type Real, storeReal } from "../x87/reals.ts";
import { REFUSED, readMemory, writeMemory } from "./dispatcher.ts";

export interface Member {
  offset: number;
  instruction: Decoded;
  /** The program has changed it before, so its constants are read from memory each time. */
  isRewritten: boolean;
  /** Firmware has work to do before it, or in its place. */
  isServed: boolean;
}

interface RegionContext {
  segment: number;
  /** See `Processor.ramEnd`. */
  ramEnd: number;
  numberOf(routine: Routine): number;
}

// The function's parameter and its first local. The others hold values for the length of one instruction.
const CHOSEN = 0;
const CYCLES = 1;

// Blocks, by how many others they are inside.
const EXIT = 0;
const CHOOSE = 1;

const enterFirmware: Routine = (cpu) => cpu.enterFirmware();

/** `members` are in the order of their offsets. */
export function writeRegion(members: Member[], context: RegionContext): WasmFunction {
  return new RegionWriter(members, context).writeFunction();
}

class RegionWriter extends Executor {
  readonly #members: Member[];
  readonly #context: RegionContext;
  readonly #indexOf: Map<number, number>;
  readonly #code: (number | Code)[] = [];
  #index = 0;
  #openBlocks = 0;
  /** The type of each local, and those that this instruction has not yet taken. */
  readonly #localTypes = [I32, I32];
  #freeLocals: number[] = [];

  constructor(members: Member[], context: RegionContext) {
    super();
    this.#members = members;
    this.#context = context;
    this.#indexOf = new Map(members.map(({ offset }, index) => [offset, index]));
  }

  writeFunction(): WasmFunction {
    const members = this.#members;
    this.#code.push(setLocal(CYCLES, load(32, CYCLES_LEFT)));
    this.#open(OP.block, I32);
    this.#exitIf(unequal(load(16, CS), this.#context.segment), add(load(16, IP), REFUSED));
    this.#open(OP.loop, I32);
    for (const _ of members) this.#open(OP.block);
    this.#code.push(getLocal(CHOSEN), OP.brTable, vector(members.map((_, index) => unsigned(index))), 0);
    for (const [index, member] of members.entries()) {
      this.#close();
      this.#index = index;
      this.#writeInstruction(member);
    }
    this.#close();
    this.#close();
    this.#code.push(store(32, CYCLES_LEFT, getLocal(CYCLES)));
    return { parameters: 1, locals: this.#localTypes.slice(1), body: this.#code };
  }

  #writeInstruction(member: Member): void {
    const { offset, instruction } = member;
    this.#freeLocals = [...this.#localTypes.keys()].slice(CYCLES + 1);
    this.#exitIf(or(less(getLocal(CYCLES), 1), this.#changedBits(member)), offset + REFUSED);
    this.offset = offset;
    if (member.isServed) this.when(this.call(enterFirmware), () => this.jumpFar(load(16, IP)));
    this.perform(descriptionOf(instruction), instruction, offset);
    if (this.#members[this.#index + 1]?.offset !== this.nextOffset) this.jump(this.nextOffset);
  }

  /** 0 while memory holds the instruction that was translated. */
  #changedBits(member: Member): Value {
    const { bytes, operands } = member.instruction;
    const live = operands.filter((operand) => this.#isLive(operand));
    const length = Math.min(bytes.length, ...live.map(({ constantAt }) => constantAt));
    let changed: Value = 0;
    for (let first = 0; first < length; first += 4) {
      const count = Math.min(4, length - first);
      const expected = bytes.slice(first, first + count).reduceRight((rest, byte) => (rest << 8) | byte);
      const difference = xor(this.#codeBytes(first, count), expected);
      changed = first === 0 ? difference : or(changed, difference);
    }
    return changed;
  }

  /** From one to four of this instruction's bytes, as memory holds them when it runs. */
  #codeBytes(first: number, count: number): Value {
    const place = BOARD_BYTES + this.#context.segment * 16 + this.#members[this.#index].offset + first;
    return count === 3 ? and(load(32, place), 0xff_ffff) : load((8 * count) as Bits, place);
  }

  #isLive({ kind, constantBytes }: Operand): boolean {
    return this.#members[this.#index].isRewritten && constantBytes > 0 && kind !== "relative";
  }

  constant(operand: Operand): Value {
    if (!this.#isLive(operand)) return operand.constant;
    const value = this.#codeBytes(operand.constantAt, operand.constantBytes);
    return this.keep(hasSignedByte(operand) ? signExtend(value, 8) : value);
  }

  get(slot: Value, bits: Bits): Value {
    if (slot === CS) return this.#context.segment;
    return this.keep(typeof slot === "number" ? load(bits, slot) : load(bits, 0, slot));
  }

  set(slot: Value, bits: Bits, value: Value): void {
    this.#code.push(typeof slot === "number" ? store(bits, slot, codeOf(value)) : store(bits, 0, codeOf(value), slot));
  }

  getReal(slot: Value): Real {
    return this.keepReal(loadReal(slot));
  }

  setReal(slot: Value, value: Real): void {
    this.#code.push(storeReal(slot, value));
  }

  load(address: Value, bits: Bits): Value {
    const fromRam = load(bits, BOARD_BYTES, codeOf(address));
    return this.keep([
      this.#isRam(address),
      OP.if,
      I32,
      fromRam,
      OP.else,
      this.#call(readMemory, address, bits),
      OP.end,
    ]);
  }

  store(address: Value, bits: Bits, value: Value): void {
    const toRam = store(bits, BOARD_BYTES, codeOf(value), codeOf(address));
    const elsewhere = this.#call(writeMemory, address, bits, value);
    this.#code.push(this.#isRam(address), OP.if, NOTHING, toRam, OP.else, elsewhere, OP.drop, OP.end);
  }

  #isRam(address: Value): Code {
    return codeOf(below(address, this.#context.ramEnd));
  }

  keep(value: Value): Value {
    return this.#keepAs(I32, value);
  }

  keepReal(value: Real): Real {
    return this.#keepAs(F64, value);
  }

  #keepAs(type: number, value: Value | Real): Value {
    if (typeof value === "number" || (value[0] === OP.localGet && value.length === 2)) return value;
    const free = this.#freeLocals.findIndex((local) => this.#localTypes[local] === type);
    const local = free >= 0 ? this.#freeLocals.splice(free, 1)[0] : this.#localTypes.push(type) - 1;
    this.#code.push(setLocal(local, value));
    return getLocal(local);
  }

  spend(cycles: Value): void {
    this.#code.push(setLocal(CYCLES, codeOf(subtract(getLocal(CYCLES), cycles))));
  }

  hasTime(): Value {
    return this.keep(less(0, getLocal(CYCLES)));
  }

  when(condition: Value, action: () => void): void {
    if (typeof condition === "number") {
      if (condition) action();
      return;
    }
    this.#code.push(condition);
    this.#open(OP.if);
    action();
    this.#close();
  }

  repeat(action: () => Value): void {
    this.#open(OP.loop);
    const goesOn = action();
    this.#code.push(codeOf(goesOn), OP.brIf, 0);
    this.#close();
  }

  call(routine: Routine, a?: Value, b?: Value, c?: Value): Value {
    return this.keep(this.#call(routine, a, b, c));
  }

  /** A routine sees IP and the cycles left as it would under the interpreter, and may change the second. */
  #call(routine: Routine, a: Value = 0, b: Value = 0, c: Value = 0): Code {
    const parameters = [this.#context.numberOf(routine), a, b, c, this.offset, getLocal(CYCLES)];
    return [parameters.map(codeOf), OP.call, 0, setLocal(CYCLES, load(32, CYCLES_LEFT))];
  }

  jump(offset: Value): void {
    const index = typeof offset === "number" ? this.#indexOf.get(offset) : undefined;
    if (index === undefined) this.jumpFar(offset);
    else if (index > this.#index) this.#code.push(OP.br, this.#label(CHOOSE + this.#members.length - index));
    else this.#code.push(setLocal(CHOSEN, constant(index)), OP.br, this.#label(CHOOSE));
  }

  jumpFar(offset: Value): void {
    this.#code.push(codeOf(offset), OP.br, this.#label(EXIT));
  }

  #exitIf(condition: Value, result: Value): void {
    this.#code.push(codeOf(result), codeOf(condition), OP.brIf, this.#label(EXIT), OP.drop);
  }

  /** Branches number the blocks from the innermost outwards. */
  #label(block: number): Code {
    return unsigned(this.#openBlocks - 1 - block);
  }

  #open(opcode: number, result = NOTHING): void {
    this.#code.push(opcode, result);
    this.#openBlocks++;
  }

  #close(): void {
    this.#code.push(OP.end);
    this.#openBlocks--;
  }
}
