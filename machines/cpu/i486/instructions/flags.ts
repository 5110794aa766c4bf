// Setting and testing the flags, and the instructions that do only that.

import { and, isNegative, isZero, negate, not, or, select, signExtend, type Value, xor } from "../../wasm/values.ts";
import type { Descriptions, Executor, Routine } from "../executor.ts";
import {
  AH,
  AX,
  type Bits,
  CARRY,
  CONTROL,
  FLAG,
  HALF_CARRY,
  IS_PENDING,
  NONZERO,
  OVERFLOW,
  parityFlag,
  readFlags,
  SIGN_AND_PARITY,
  writeFlags,
} from "../registers.ts";

/** Sets ZF, SF and PF. Bits of the result above its size are ignored. */
export function setResultFlags(x: Executor, bits: Bits, result: Value): void {
  const extended = x.keep(signExtend(result, bits));
  x.set(NONZERO, 32, extended);
  x.set(SIGN_AND_PARITY, 32, extended);
}

export function setLogicFlags(x: Executor, bits: Bits, result: Value): void {
  setResultFlags(x, bits, result);
  x.set(CARRY, 32, 0);
  x.set(OVERFLOW, 32, 0);
  x.set(HALF_CARRY, 32, 0);
}

export const carry = (x: Executor): Value => x.get(CARRY, 32);
export const zero = (x: Executor): Value => isZero(x.get(NONZERO, 32));
export const overflow = (x: Executor): Value => isNegative(x.get(OVERFLOW, 32));
const sign = (x: Executor): Value => isNegative(x.get(SIGN_AND_PARITY, 32));
const belowOrEqual = (x: Executor): Value => or(carry(x), zero(x));
const lessThan = (x: Executor): Value => isNegative(xor(x.get(SIGN_AND_PARITY, 32), x.get(OVERFLOW, 32)));
const lessOrEqual = (x: Executor): Value => or(lessThan(x), zero(x));

/** In the order of CONDITION_NAMES: each, and then its opposite. */
export const CONDITIONS = [overflow, carry, zero, belowOrEqual, sign, parityFlag, lessThan, lessOrEqual].flatMap(
  (test) => [test, (x: Executor) => isZero(test(x))],
);

const plan: Routine = (cpu) => cpu.plan();

/** As POPF and IRET do. Setting IF or TF may need the core's attention. */
export function popFlags(x: Executor, bits: Bits): void {
  const [before, flags] = [x.get(CONTROL, 32), x.pop(bits)];
  writeFlags(x, bits, flags);
  const matters = select(x.get(IS_PENDING, 32), FLAG.interrupts | FLAG.trap, FLAG.trap);
  x.when(and(and(flags, not(before)), matters), () => x.call(plan));
}

const holdOffInterrupts: Routine = (cpu) => {
  cpu.plan();
  if (cpu.cyclesLeft <= 0) cpu.status.shadow = "interrupts";
};

/** STI lets interrupts in only after the next instruction. Unless the core is about to look, that needs no record. */
function enableInterrupts(x: Executor): void {
  const before = x.get(CONTROL, 32);
  x.set(CONTROL, 32, or(before, FLAG.interrupts));
  const willLook = or(x.get(IS_PENDING, 32), isZero(x.hasTime()));
  x.when(and(isZero(and(before, FLAG.interrupts)), willLook), () => x.call(holdOffInterrupts));
}

export const FLAG_INSTRUCTIONS: Descriptions = {
  clc: (x) => x.set(CARRY, 32, 0),
  stc: (x) => x.set(CARRY, 32, 1),
  cmc: (x) => x.set(CARRY, 32, isZero(carry(x))),
  cld: (x) => x.set(CONTROL, 32, and(x.get(CONTROL, 32), ~FLAG.direction)),
  std: (x) => x.set(CONTROL, 32, or(x.get(CONTROL, 32), FLAG.direction)),
  cli: (x) => x.set(CONTROL, 32, and(x.get(CONTROL, 32), ~FLAG.interrupts)),
  sti: enableInterrupts,
  salc: (x) => x.set(AX, 8, negate(carry(x))),
  lahf: (x) => x.set(AH, 8, readFlags(x)),
  sahf: (x) => writeFlags(x, 8, x.get(AH, 8)),
  pushf: (x, { operandBits }) => x.push(operandBits, readFlags(x)),
  popf: (x, { operandBits }) => popFlags(x, operandBits),
};
