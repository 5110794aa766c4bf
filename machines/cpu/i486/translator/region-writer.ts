// Writes the WebAssembly function for a region: some instructions of one code segment that run together.
//
// A block is a row of instructions that is entered only at its first. It holds back its changes to the registers and
// the cycles until an instruction does something that cannot be undone, such as a store or a branch. That instruction
// is its last. Just before that step, the block checks that there was time for all its instructions, that memory still
// holds their bytes, and that each address which it treated as RAM is in RAM. If so, it commits the changes. If not, it
// is refused, and leaves all as it was for the interpreter. So translated code never runs past where the interpreter
// would stop, and nobody need tell it that code has changed.
//
//   scope $exit
//     loop $choose
//       scope $last ... scope $first
//         br_table to those that start a block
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
import { add, below, codeOf, less, or, subtract, unequal, type Value } from "../../wasm/values.ts";
import { Executor, type Routine } from "../executor.ts";
import type { Operand } from "../instruction.ts";
import { descriptionOf } from "../instructions/index.ts";
import { BOARD_BYTES } from "../layout.ts";
import { type Bits, CS, CYCLES_LEFT, IP } from "../registers.ts";
import { loadReal, type Real, storeReal } from "../x87/reals.ts";
import { type Import, REFUSED } from "./dispatcher.ts";
import { FunctionBuilder } from "./function-builder.ts";
import { changedBits, constantOf, type Member, targetOf } from "./members.ts";
import { PendingWrites } from "./pending-writes.ts";

/** Any block can run with this many cycles left. The limit is low, since a block that does not fit is interpreted. */
export const MOST_CYCLES_NEEDED = 32;

interface RegionContext {
  segment: number;
  /** See `Processor.ramEnd`. */
  ramEnd: number;
  numberOf(routine: Routine): number;
}

// The function's parameter and its first local. The others hold values for the length of one block.
const CHOSEN = 0;
const CYCLES = 1;

// Scopes, by how many others they are inside.
const EXIT = 0;
const CHOOSE = 1;

const enterFirmware: Routine = (cpu) => cpu.enterFirmware();

export interface WrittenRegion {
  run: WasmFunction;
  imports: Import[];
  /** In the order that `run` numbers them. */
  blocks: Member[][];
}

/** `members` are in the order of their offsets. A block starts at the offset `start`. */
export function writeRegion(members: Member[], start: number, context: RegionContext): WrittenRegion {
  return new RegionWriter(members, start, context).writeRegion();
}

class RegionWriter extends Executor {
  readonly #members: Member[];
  readonly #context: RegionContext;
  /** Offsets at which a block must start. */
  readonly #targets: Set<number | undefined>;
  readonly #code = new FunctionBuilder(CYCLES + 1);
  /** Indices of members: the first of each block so far, and the one that is being written. */
  readonly #firsts: number[] = [];
  #index = 0;
  readonly #pendingWrites = new PendingWrites();
  #pendingCycles = 0;
  /** To reach the start of this instruction with time left. */
  #cyclesNeeded = 0;
  /** The block is refused if one of these is not 0. */
  #obstacles: Value[] = [];
  #isCommitted = false;

  constructor(members: Member[], start: number, context: RegionContext) {
    super();
    this.#members = members;
    this.#context = context;
    // A repeated string jumps to itself when it pauses.
    const targets = members.map(({ offset, instruction, isIrregular }) => [
      targetOf(offset, instruction),
      instruction.repeat || isIrregular ? offset : undefined,
    ]);
    this.#targets = new Set([start, ...targets.flat()]);
  }

  writeRegion(): WrittenRegion {
    const members = this.#members;
    this.#code.add(setLocal(CYCLES, load(32, CYCLES_LEFT)));
    this.#code.open(OP.block, I32);
    this.#exitIf(unequal(load(16, CS), this.#context.segment), add(load(16, IP), REFUSED));
    this.#code.open(OP.loop, I32);
    for (const _ of members) this.#code.open(OP.block);
    const table: Code[] = [];
    this.#code.add(getLocal(CHOSEN), OP.brTable, table, 0);
    for (let first = 0; first < members.length; ) first = this.#writeBlock(first);
    table.push(vector(this.#firsts.map(unsigned)));
    this.#code.close();
    this.#code.close();
    this.#code.add(store(32, CYCLES_LEFT, getLocal(CYCLES)));
    const blocks = this.#firsts.map((first, block) => members.slice(first, this.#firsts[block + 1]));
    return { run: this.#code.finish(1), imports: this.#code.imports, blocks };
  }

  /** Returns where the next block starts. */
  #writeBlock(first: number): number {
    const members = this.#members;
    this.#firsts.push(first);
    this.#code.freeTemporaries();
    this.#isCommitted = false;
    this.#obstacles = [];
    let end = first;
    do this.#writeInstruction(end++);
    while (this.#canTake(members[end]));
    this.#commit();
    if (members[end]?.offset !== this.nextOffset) this.jump(this.nextOffset);
    return end;
  }

  #canTake(next: Member | undefined): boolean {
    const follows = next?.offset === this.nextOffset && !this.#targets.has(next.offset);
    return follows && !this.#isCommitted && this.#pendingCycles < MOST_CYCLES_NEEDED;
  }

  #writeInstruction(index: number): void {
    const { offset, instruction, isIrregular, isServed } = this.#members[index];
    this.#code.close();
    this.#index = index;
    this.#cyclesNeeded = this.#pendingCycles + 1;
    this.offset = offset;
    if (isIrregular) this.#commit();
    if (isServed) this.when(this.call(enterFirmware), () => this.jumpFar(load(16, IP)));
    this.perform(descriptionOf(instruction), instruction, offset);
  }

  #commit(): void {
    if (this.#isCommitted) return;
    this.#isCommitted = true;
    const block = this.#members.slice(this.#firsts.at(-1), this.#index + 1);
    this.#refuseIf([less(getLocal(CYCLES), this.#cyclesNeeded), changedBits(block), ...this.#obstacles].reduce(or));
    this.#code.add(this.#pendingWrites.take());
    this.spend(this.#pendingCycles);
    this.#pendingCycles = 0;
  }

  #refuseIf(condition: Value): void {
    this.#exitIf(condition, this.#members[this.#firsts.at(-1) as number].offset + REFUSED);
  }

  /** The interpreter raises it, if the block can still be refused. */
  override raiseIf(condition: Value, vector: number): void {
    if (this.#isCommitted) super.raiseIf(condition, vector);
    else this.#refuseIf(condition);
  }

  constant(operand: Operand): Value {
    return this.keep(constantOf(this.#members[this.#index], operand));
  }

  get(slot: Value, bits: Bits): Value {
    if (slot === CS) return this.#context.segment;
    // A known value is not given as a number, so that no description divides by a known 0.
    if (typeof slot === "number") return this.keep(codeOf(this.#pendingWrites.read(slot, bits)));
    this.#commit();
    return this.keep(load(bits, 0, slot));
  }

  set(slot: Value, bits: Bits, value: Value): void {
    if (typeof slot !== "number") this.#do(store(bits, 0, codeOf(value), slot));
    else if (this.#isCommitted) this.#do(store(bits, slot, codeOf(value)));
    else this.#pendingWrites.add(slot, bits, value);
  }

  getReal(slot: Value): Real {
    this.#commit();
    return this.keepReal(loadReal(slot));
  }

  setReal(slot: Value, value: Real): void {
    this.#do(storeReal(slot, value));
  }

  load(address: Value, bits: Bits): Value {
    const fromRam = load(bits, BOARD_BYTES, codeOf(address));
    return this.keep(this.#access(address, I32, fromRam, () => this.#callImport(`read${bits}`, address)));
  }

  store(address: Value, bits: Bits, value: Value): void {
    const toRam = store(bits, BOARD_BYTES, codeOf(value), codeOf(address));
    this.#do(this.#access(address, NOTHING, toRam, () => [this.#callImport(`write${bits}`, address, value), OP.drop]));
  }

  /** Chooses between code that reaches only RAM and code that reaches any memory. Both leave a `result`. */
  #access(address: Value, result: number, inRam: Code, anywhere: () => Code): Code {
    const { leavesRam } = this.#members[this.#index];
    const isElsewhere = below(this.#context.ramEnd - 1, address);
    if (!leavesRam && !this.#isCommitted) {
      this.#obstacles.push(isElsewhere);
      return inRam;
    }
    this.#commit();
    return leavesRam ? anywhere() : [codeOf(isElsewhere), OP.if, result, anywhere(), OP.else, inRam, OP.end];
  }

  keep(value: Value): Value {
    return typeof value === "number" ? value : this.#code.keep(I32, value);
  }

  keepReal(value: Real): Real {
    return typeof value === "number" ? value : this.#code.keep(F64, value);
  }

  spend(cycles: Value): void {
    if (typeof cycles === "number" && !this.#isCommitted) this.#pendingCycles += cycles;
    else this.#do(setLocal(CYCLES, codeOf(subtract(getLocal(CYCLES), cycles))));
  }

  hasTime(): Value {
    this.#commit();
    return this.keep(less(0, getLocal(CYCLES)));
  }

  when(condition: Value, action: () => void): void {
    if (typeof condition === "number") {
      if (condition) action();
      return;
    }
    this.#do(condition);
    this.#code.open(OP.if);
    action();
    this.#code.close();
  }

  repeat(action: () => Value): void {
    this.#commit();
    this.#code.open(OP.loop);
    const goesOn = action();
    this.#code.add(codeOf(goesOn), OP.brIf, 0);
    this.#code.close();
  }

  call(routine: Routine, a: Value = 0, b: Value = 0, c: Value = 0): Value {
    this.#commit();
    return this.keep(this.#callImport("callRoutine", this.#context.numberOf(routine), a, b, c));
  }

  #callImport(name: Import, ...values: Value[]): Code {
    const parameters = [...values, this.offset, getLocal(CYCLES)].map(codeOf);
    return [this.#code.callTo(name, parameters), setLocal(CYCLES, load(32, CYCLES_LEFT))];
  }

  jump(offset: Value): void {
    const isTarget = typeof offset === "number" && this.#targets.has(offset);
    const index = isTarget ? this.#members.findIndex((member) => member.offset === offset) : -1;
    if (index < 0) this.jumpFar(offset);
    else if (index > this.#index) this.#do([OP.br, this.#code.label(CHOOSE + this.#members.length - index)]);
    else this.#do([setLocal(CHOSEN, constant(this.#firsts.indexOf(index))), OP.br, this.#code.label(CHOOSE)]);
  }

  jumpFar(offset: Value): void {
    this.#do([codeOf(offset), OP.br, this.#code.label(EXIT)]);
  }

  /** Adds code that cannot be undone. */
  #do(code: Code): void {
    this.#commit();
    this.#code.add(code);
  }

  #exitIf(condition: Value, result: Value): void {
    this.#code.add(codeOf(result), codeOf(condition), OP.brIf, this.#code.label(EXIT), OP.drop);
  }
}
