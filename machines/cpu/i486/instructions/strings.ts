// The string instructions, and the REP prefixes. A repetition can be interrupted between any two elements.

import { add, and, below, equal, select, subtract, unequal, type Value } from "../../wasm/values.ts";
import type { Description, Descriptions, Executor, Routine } from "../executor.ts";
import { type Decoded, REPE } from "../instruction.ts";
import { AX, type Bits, CONTROL, CX, DI, DX, ES, FLAG, REPEATING, SI } from "../registers.ts";
import { difference } from "./arithmetic.ts";
import { zero } from "./flags.ts";
import { dataSegment } from "./moves.ts";
import {
  CMPS_CYCLES,
  compareAtOnce,
  copyAtOnce,
  fillAtOnce,
  MOVS_CYCLES,
  SCAS_CYCLES,
  STOS_CYCLES,
  scanAtOnce,
} from "./string-shortcuts.ts";
import { readPort, writePort } from "./system.ts";

interface StringOperation {
  /** The registers that it steps. */
  pointers: number[];
  /** Handles one element. `addresses` are those that the pointers give, in their order. */
  element(x: Executor, bits: Bits, addresses: Value[]): void;
  /** With a REP prefix: cycles to start, and for each element. */
  start: number;
  each: number;
  /** REPE and REPNE also look at ZF. */
  compares?: boolean;
  /** Handles many elements at once, where that gives the same result. */
  shortcut?: Routine;
}

const EMPTY_REPETITION_CYCLES = 5;
/** Fewer elements than this are not worth a shortcut. */
const LONG_STRING = 20;

const OPERATIONS: Record<string, StringOperation> = {
  movs: {
    pointers: [SI, DI],
    element: (x, bits, [from, to]) => x.store(to, bits, x.load(from, bits)),
    start: 12,
    each: MOVS_CYCLES,
    shortcut: copyAtOnce,
  },
  stos: {
    pointers: [DI],
    element: (x, bits, [to]) => x.store(to, bits, x.get(AX, bits)),
    start: 7,
    each: STOS_CYCLES,
    shortcut: fillAtOnce,
  },
  lods: {
    pointers: [SI],
    element: (x, bits, [from]) => x.set(AX, bits, x.load(from, bits)),
    start: 7,
    each: 4,
  },
  cmps: {
    pointers: [SI, DI],
    element: (x, bits, [first, second]) => difference(x, bits, x.load(first, bits), x.load(second, bits)),
    start: 7,
    each: CMPS_CYCLES,
    compares: true,
    shortcut: compareAtOnce,
  },
  scas: {
    pointers: [DI],
    element: (x, bits, [from]) => difference(x, bits, x.get(AX, bits), x.load(from, bits)),
    start: 7,
    each: SCAS_CYCLES,
    compares: true,
    shortcut: scanAtOnce,
  },
  ins: {
    pointers: [DI],
    element: (x, bits, [to]) => x.store(to, bits, x.call(readPort, x.get(DX, 16), bits)),
    start: 16,
    each: 8,
  },
  outs: {
    pointers: [SI],
    element: (x, bits, [from]) => x.call(writePort, x.get(DX, 16), bits, x.load(from, bits)),
    start: 17,
    each: 5,
  },
};

const goesDown = (x: Executor): Value => and(x.get(CONTROL, 32), FLAG.direction);

function once(x: Executor, instruction: Decoded, { pointers, element }: StringOperation, bits: Bits): void {
  const { addressBits } = instruction;
  const offsets = pointers.map((pointer) => x.get(pointer, addressBits));
  const segments = pointers.map((pointer) => (pointer === DI ? ES : dataSegment(instruction)));
  const addresses = offsets.map((offset, n) => x.linear(segments[n], offset, addressBits));
  element(x, bits, addresses);
  const step = x.keep(select(goesDown(x), -bits / 8, bits / 8));
  for (const [n, pointer] of pointers.entries()) x.set(pointer, addressBits, add(offsets[n], step));
}

function repeatedly(x: Executor, instruction: Decoded, operation: StringOperation, bits: Bits): void {
  const { addressBits, repeat, prefixes, cycles } = instruction;
  const count = x.get(CX, addressBits);
  // These figures replace the plain instruction's, and include REP. Going on after a pause costs nothing.
  const start = add(select(count, operation.start, EMPTY_REPETITION_CYCLES), prefixes - 1);
  x.spend(subtract(select(x.get(REPEATING, 32), 0, start), cycles));
  x.set(REPEATING, 32, 0);

  const { shortcut } = operation;
  if (shortcut && addressBits === 16)
    x.when(and(below(LONG_STRING, count), equal(goesDown(x), 0)), () =>
      x.call(shortcut, bits / 8, dataSegment(instruction), Number(repeat === REPE)),
    );

  x.when(count, () =>
    x.repeat(() => {
      x.spend(operation.each);
      once(x, instruction, operation, bits);
      const left = x.get(CX, addressBits);
      x.set(CX, addressBits, subtract(left, 1));
      const goesOn = x.keep(and(unequal(left, 1), operation.compares ? equal(zero(x), Number(repeat === REPE)) : 1));
      x.set(REPEATING, 32, goesOn);
      return and(goesOn, x.hasTime());
    }),
  );
  x.when(x.get(REPEATING, 32), () => x.jump(x.offset));
}

function describe(operation: StringOperation, isByte: boolean): Description {
  return (x, instruction) =>
    (instruction.repeat ? repeatedly : once)(x, instruction, operation, isByte ? 8 : instruction.operandBits);
}

export const STRINGS: Descriptions = Object.fromEntries(
  Object.entries(OPERATIONS).flatMap(([name, operation]) => [
    [`${name}b`, describe(operation, true)],
    [`${name}w`, describe(operation, false)],
  ]),
);
