// Moving data between registers, memory and the stack.

import {
  add,
  and,
  below,
  isZero,
  multiply,
  or,
  shiftLeft,
  shiftRight,
  shiftSigned,
  signExtend,
  subtract,
  truncate,
  type Value,
} from "../../wasm/values.ts";
import type { Description, Descriptions, Executor, Routine } from "../executor.ts";
import { type Decoded, NONE, type Operand } from "../instruction.ts";
import { CONDITION_NAMES } from "../opcodes.ts";
import { AX, type Bits, BP, BX, CX, DI, DS, DX, SEGMENT_NAMES, SI, SP, SS, segmentSlot } from "../registers.ts";
import { CONDITIONS } from "./flags.ts";

/** Nothing may come between loading SS and the next instruction, which loads SP. */
const holdOffInterrupts: Routine = (cpu) => {
  cpu.status.shadow = "interrupts and traps";
};

function moveTo(x: Executor, target: Operand, value: Value): void {
  x.write(target, value);
  if (target.slot === SS) x.when(isZero(x.hasTime()), () => x.call(holdOffInterrupts));
}

/** For instructions whose memory operand is implied. */
export const dataSegment = ({ segment }: Decoded): number => (segment === NONE ? DS : segment);

/** The offset and segment that the memory operand holds. */
export function readFarPointer(x: Executor, instruction: Decoded): [Value, Value] {
  const offset = x.load(x.address, instruction.operandBits);
  x.locate(instruction, instruction.operandBits / 8);
  return [offset, x.load(x.address, 16)];
}

function loadFarPointer(slot: number): Description {
  return (x, instruction) => {
    const [offset, segment] = readFarPointer(x, instruction);
    x.write(instruction.operands[0], offset);
    x.set(slot, 16, segment);
  };
}

/** Copies the enclosing procedures' frame pointers, for a nested one. */
function pushOuterFrames(x: Executor, bits: Bits, level: Value, frame: Value): void {
  const outer = x.get(BP, 16);
  const copied = (): Value => truncate(subtract(frame, x.get(SP, 16)), 16);
  const needsMore = (): Value => below(copied(), multiply(subtract(level, 1), bits / 8));
  x.when(needsMore(), () =>
    x.repeat(() => {
      x.push(bits, x.load(x.linear(SS, truncate(subtract(outer, add(copied(), bits / 8)), 16)), bits));
      return needsMore();
    }),
  );
  x.push(bits, frame);
  x.spend(multiply(add(level, 1), 3));
}

const PUSHED_BY_PUSHA = [AX, CX, DX, BX, SP, BP, SI, DI];

export const MOVES: Descriptions = {
  ...Object.fromEntries(SEGMENT_NAMES.map((name, number) => [`l${name}`, loadFarPointer(segmentSlot(number))])),
  ...Object.fromEntries(
    CONDITION_NAMES.map((name, number): [string, Description] => [
      `set${name}`,
      (x, { operands: [target] }) => x.write(target, CONDITIONS[number](x)),
    ]),
  ),

  nop: () => {},
  mov: (x, { operands: [target, source] }) => moveTo(x, target, x.read(source)),
  movzx: (x, { operands: [target, source] }) => x.write(target, x.read(source)),
  movsx: (x, { operands: [target, source] }) => x.write(target, signExtend(x.read(source), source.bits)),
  lea: (x, { operands: [target, source], addressBits }) =>
    x.write(target, truncate(x.offsetOf(source, addressBits), addressBits)),
  cbw: (x, { operandBits }) => x.set(AX, operandBits, signExtend(x.get(AX, 16), operandBits === 16 ? 8 : 16)),
  cwd: (x, { operandBits: bits }) => x.set(DX, bits, shiftSigned(signExtend(x.get(AX, bits), bits), 31)),

  xchg(x, { operands: [first, second] }) {
    const [a, b] = [x.read(first), x.read(second)];
    x.write(first, b);
    x.write(second, a);
  },

  /** With 16 bits it is undefined, and the 486 clears them. */
  bswap(x, { operands: [target] }) {
    const value = x.read(target);
    const pairs = x.keep(or(and(shiftRight(value, 8), 0x00ff_00ff), shiftLeft(and(value, 0x00ff_00ff), 8)));
    x.write(target, or(shiftLeft(pairs, 16), shiftRight(pairs, 16)));
  },

  xlatb(x, instruction) {
    const { addressBits } = instruction;
    const offset = truncate(add(x.get(BX, addressBits), x.get(AX, 8)), addressBits);
    x.set(AX, 8, x.load(x.linear(dataSegment(instruction), offset, addressBits), 8));
  },

  push: (x, { operands: [source], operandBits }) => x.push(operandBits, x.read(source)),

  pop(x, instruction) {
    const value = x.pop(instruction.operandBits);
    // An address that uses ESP sees its new value.
    if (instruction.memory?.slot === SP) x.locate(instruction);
    moveTo(x, instruction.operands[0], value);
  },

  pusha(x, { operandBits }) {
    for (const value of PUSHED_BY_PUSHA.map((slot) => x.get(slot, operandBits))) x.push(operandBits, value);
  },

  popa(x, { operandBits }) {
    for (const slot of PUSHED_BY_PUSHA.toReversed()) {
      const value = x.pop(operandBits);
      if (slot !== SP) x.set(slot, operandBits, value);
    }
  },

  enter(x, { operands: [size, nesting], operandBits }) {
    const [bytes, level] = [x.read(size), and(x.read(nesting), 31)];
    x.push(operandBits, x.get(BP, operandBits));
    const frame = x.get(SP, operandBits);
    x.when(level, () => pushOuterFrames(x, operandBits, level, frame));
    x.set(BP, operandBits, frame);
    x.set(SP, 16, subtract(x.get(SP, 16), bytes));
  },

  leave(x, { operandBits }) {
    x.set(SP, 16, x.get(BP, 16));
    x.set(BP, operandBits, x.pop(operandBits));
  },
};
