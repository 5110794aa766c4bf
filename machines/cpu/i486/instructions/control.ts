// Jumps, calls, interrupts and returns.

import { Fault, hex } from "../../../parts/fault.ts";
import {
  add,
  and,
  below,
  isZero,
  less,
  multiply,
  or,
  shiftLeft,
  shiftRight,
  signExtend,
  subtract,
  truncate,
  unequal,
  type Value,
} from "../../wasm/values.ts";
import { recordCall, recordReturn } from "../call-records.ts";
import { VECTOR } from "../exceptions.ts";
import type { Description, Descriptions, Executor, Routine } from "../executor.ts";
import type { Decoded } from "../instruction.ts";
import { ADDRESSES } from "../layout.ts";
import { CONDITION_NAMES } from "../opcodes.ts";
import {
  type Bits,
  CONTROL,
  CS,
  CX,
  FLAG,
  IDT_BASE,
  IDT_LIMIT,
  REPEATING,
  readFlags,
  SP,
  SS,
  WILL_TRAP,
} from "../registers.ts";
import { CONDITIONS, overflow, popFlags, zero } from "./flags.ts";
import { readFarPointer } from "./moves.ts";

/** A 32-bit target must lie within the segment too. */
function checked(x: Executor, bits: Bits, target: Value): Value {
  if (bits === 32) x.raiseIf(shiftRight(target, 16), VECTOR.generalProtection);
  return truncate(target, 16);
}

const nearTarget = (x: Executor, { operands, operandBits }: Decoded): Value =>
  checked(x, operandBits, x.read(operands[0]));

function farTarget(x: Executor, instruction: Decoded): [Value, Value] {
  const { memory, operands, operandBits } = instruction;
  const [offset, segment] = memory ? readFarPointer(x, instruction) : operands.map((operand) => x.read(operand));
  return [checked(x, operandBits, offset), segment];
}

function branch(x: Executor, instruction: Decoded, condition: Value, extraCycles: number): void {
  x.when(condition, () => {
    x.spend(extraCycles);
    x.jump(nearTarget(x, instruction));
  });
}

function loopWhile(condition: (x: Executor) => Value, extraCycles: number): Description {
  return (x, instruction) => {
    const count = x.get(CX, instruction.addressBits);
    x.set(CX, instruction.addressBits, subtract(count, 1));
    branch(x, instruction, and(unequal(count, 1), condition(x)), extraCycles);
  };
}

/** Pushes CS and the return offset, and loads CS. */
function enterSegment(x: Executor, bits: Bits, segment: Value, offset: Value, returnOffset: number): void {
  const from = x.inCode(x.offset);
  x.push(bits, x.get(CS, 16));
  x.push(bits, returnOffset);
  recordCall(x, from, add(shiftLeft(segment, 4), offset), returnOffset);
  x.set(CS, 16, segment);
}

function popReturnOffset(x: Executor, bits: Bits): Value {
  if (bits === 32) checked(x, bits, x.load(x.linear(SS, x.get(SP, 16)), bits));
  recordReturn(x);
  return x.pop(bits);
}

function releaseArguments(x: Executor, { operands: [bytes] }: Decoded): void {
  if (bytes) x.set(SP, 16, add(x.get(SP, 16), x.read(bytes)));
}

const VECTOR_BYTES = 4;

const faultOutsideTable: Routine = (_, vector) => {
  throw new Fault(`interrupt ${hex(vector)} is outside the table that LIDT set, which would restart the PC`);
};

/** Returns its far address. */
function findHandler(x: Executor, vector: Value): Value {
  const [base, start] = [x.get(IDT_BASE, 32), multiply(vector, VECTOR_BYTES)];
  const last = add(start, VECTOR_BYTES - 1);
  const isOutside = or(below(x.get(IDT_LIMIT, 32), last), below(subtract(ADDRESSES - 1, last), base));
  x.when(isOutside, () => x.call(faultOutsideTable, vector));
  return x.load(x.keep(add(base, start)), 32);
}

/** A trap that was due is dropped, so that handlers are not traced. */
export function enterInterrupt(x: Executor, vector: Value, returnOffset: number): void {
  x.set(WILL_TRAP, 32, 0);
  const handler = findHandler(x, vector);
  const offset = truncate(handler, 16);
  x.push(16, readFlags(x));
  x.set(CONTROL, 32, and(x.get(CONTROL, 32), ~(FLAG.interrupts | FLAG.trap | FLAG.alignment)));
  x.set(REPEATING, 32, 0);
  enterSegment(x, 16, shiftRight(handler, 16), offset, returnOffset);
  x.jumpFar(offset);
}

export function leaveInterrupt(x: Executor, bits: Bits): void {
  const [offset, segment] = [popReturnOffset(x, bits), x.pop(bits)];
  popFlags(x, bits);
  x.set(CS, 16, segment);
  x.jumpFar(offset);
}

export const CONTROL_TRANSFERS: Descriptions = {
  ...Object.fromEntries(
    CONDITION_NAMES.map((name, number): [string, Description] => [
      `j${name}`,
      (x, instruction) => branch(x, instruction, CONDITIONS[number](x), 2),
    ]),
  ),
  jcxz: (x, instruction) => branch(x, instruction, isZero(x.get(CX, instruction.addressBits)), 3),
  loop: loopWhile(() => 1, 1),
  loope: loopWhile(zero, 3),
  loopne: loopWhile((x) => isZero(zero(x)), 3),
  jmp: (x, instruction) => x.jump(nearTarget(x, instruction)),

  jmpf(x, instruction) {
    const [offset, segment] = farTarget(x, instruction);
    x.set(CS, 16, segment);
    x.jumpFar(offset);
  },

  call(x, instruction) {
    const target = nearTarget(x, instruction);
    x.push(instruction.operandBits, x.nextOffset);
    recordCall(x, x.inCode(x.offset), x.inCode(target), x.nextOffset);
    x.jump(target);
  },

  callf(x, instruction) {
    const [offset, segment] = farTarget(x, instruction);
    enterSegment(x, instruction.operandBits, segment, offset, x.nextOffset);
    x.jumpFar(offset);
  },

  ret(x, instruction) {
    const offset = popReturnOffset(x, instruction.operandBits);
    releaseArguments(x, instruction);
    x.jump(offset);
  },

  retf(x, instruction) {
    const offset = popReturnOffset(x, instruction.operandBits);
    x.set(CS, 16, x.pop(instruction.operandBits));
    releaseArguments(x, instruction);
    x.jumpFar(offset);
  },

  int: (x, { operands: [vector] }) => enterInterrupt(x, x.read(vector), x.nextOffset),
  int1: (x) => enterInterrupt(x, VECTOR.debug, x.nextOffset),
  int3: (x) => enterInterrupt(x, VECTOR.breakpoint, x.nextOffset),
  iret: (x, { operandBits }) => leaveInterrupt(x, operandBits),

  into: (x) =>
    x.when(overflow(x), () => {
      x.spend(25);
      enterInterrupt(x, VECTOR.overflow, x.nextOffset);
    }),

  bound(x, instruction) {
    const bits = instruction.operandBits;
    const index = signExtend(x.read(instruction.operands[0]), bits);
    const lowest = signExtend(x.load(x.address, bits), bits);
    x.locate(instruction, bits / 8);
    const highest = signExtend(x.load(x.address, bits), bits);
    x.raiseIf(or(less(index, lowest), less(highest, index)), VECTOR.bound);
  },

  invalid: (x) => x.raiseIf(1, VECTOR.invalidOpcode),
  overlong: (x) => x.raiseIf(1, VECTOR.generalProtection),
};
