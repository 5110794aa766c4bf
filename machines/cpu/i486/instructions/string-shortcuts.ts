// Repeated string instructions, many elements at once, where that gives the same result. Each leaves the last element,
// and any that it cannot do, to the ordinary loop in strings.ts. So that loop sets the flags.

import type { Routine } from "../executor.ts";
import { BOARD_BYTES, SEGMENT_BYTES } from "../layout.ts";
import type { Processor } from "../processor.ts";
import { AX, type Bits, CX, DI, ES, SI } from "../registers.ts";
import { copyWithinPlanes, writeToPlanes } from "./plane-strings.ts";

/** For each element. */
export const MOVS_CYCLES = 3;
export const STOS_CYCLES = 4;
export const CMPS_CYCLES = 7;
export const SCAS_CYCLES = 5;

const addressOf = ({ regs }: Processor, segment: number, pointer: number): number =>
  regs.get(segment, 16) * 16 + regs.get(pointer, 16);

/** How many elements there is time for, before SI, if it is used, or DI wraps. */
function elementsNow(cpu: Processor, usesSource: boolean, size: number, each: number): number {
  const { regs } = cpu;
  const highest = Math.max(regs.get(DI, 16), usesSource ? regs.get(SI, 16) : 0);
  const elements = Math.min(regs.get(CX, 16) - 1, (cpu.cyclesLeft - 1) / each, (SEGMENT_BYTES - 1 - highest) / size);
  return Math.max(elements, 0) | 0;
}

function advance({ regs }: Processor, usesSource: boolean, elements: number, size: number): void {
  if (usesSource) regs.set(SI, 16, regs.get(SI, 16) + elements * size);
  regs.set(DI, 16, regs.get(DI, 16) + elements * size);
  regs.set(CX, 16, regs.get(CX, 16) - elements);
}

const [BOTH, DESTINATION] = [true, false];

export const copyAtOnce: Routine = (cpu, size, segment) => {
  const from = addressOf(cpu, segment, SI);
  const to = addressOf(cpu, ES, DI);
  const elements = elementsNow(cpu, BOTH, size, MOVS_CYCLES);
  const end = from + elements * size;
  if (end >= cpu.ramEnd) {
    if (size === 1) advance(cpu, BOTH, copyWithinPlanes(cpu, to, from, elements, MOVS_CYCLES), size);
  } else if (to >= cpu.ramEnd) {
    advance(cpu, BOTH, writeToPlanes(cpu, to, cpu.regs.view, BOARD_BYTES + from, elements, size, MOVS_CYCLES), size);
  } else if (to + elements * size < cpu.ramEnd && !(to > from && to < end)) {
    cpu.regs.bytes.copyWithin(BOARD_BYTES + to, BOARD_BYTES + from, BOARD_BYTES + end);
    cpu.cyclesLeft -= elements * MOVS_CYCLES;
    advance(cpu, BOTH, elements, size);
  }
};

/** What a fill writes. A whole word can be read at any of its bytes. */
const pattern = new Int32Array(SEGMENT_BYTES / 4 + 1);
const patternView = new DataView(pattern.buffer);

export const fillAtOnce: Routine = (cpu, size) => {
  const to = addressOf(cpu, ES, DI);
  const elements = elementsNow(cpu, DESTINATION, size, STOS_CYCLES);
  const length = elements * size;
  const repeater = size === 1 ? 0x0101_0101 : size === 2 ? 0x1_0001 : 1;
  pattern.fill(Math.imul(cpu.regs.get(AX, (8 * size) as Bits), repeater), 0, (length + 3) >> 2);
  if (to >= cpu.ramEnd) {
    advance(cpu, DESTINATION, writeToPlanes(cpu, to, patternView, 0, elements, size, STOS_CYCLES), size);
  } else if (to + length < cpu.ramEnd) {
    cpu.regs.bytes.set(new Uint8Array(pattern.buffer, 0, length), BOARD_BYTES + to);
    cpu.cyclesLeft -= elements * STOS_CYCLES;
    advance(cpu, DESTINATION, elements, size);
  }
};

/** `whileEqual` is 1 for REPE and 0 for REPNE. */
export const compareAtOnce: Routine = (cpu, size, segment, whileEqual) => {
  const from = addressOf(cpu, segment, SI);
  const most = elementsNow(cpu, BOTH, size, CMPS_CYCLES);
  if (from + most * size >= cpu.ramEnd) return;
  const elements = countMatches(cpu, BOARD_BYTES + from, size, most, size, whileEqual);
  cpu.cyclesLeft -= elements * CMPS_CYCLES;
  advance(cpu, BOTH, elements, size);
};

export const scanAtOnce: Routine = (cpu, size, _, whileEqual) => {
  const elements = countMatches(cpu, AX, 0, elementsNow(cpu, DESTINATION, size, SCAS_CYCLES), size, whileEqual);
  cpu.cyclesLeft -= elements * SCAS_CYCLES;
  advance(cpu, DESTINATION, elements, size);
};

/** How many elements at ES:DI let the repetition go on. They are compared with those at `slot`, `stride` bytes apart. */
function countMatches(
  cpu: Processor,
  slot: number,
  stride: number,
  most: number,
  size: number,
  whileEqual: number,
): number {
  const { view } = cpu.regs;
  const to = addressOf(cpu, ES, DI);
  if (to + most * size >= cpu.ramEnd) return 0;
  const unusedBits = 32 - 8 * size;
  const start = BOARD_BYTES + to;
  // Equal strings are compared four bytes at a time, as far as that goes.
  let same = 0;
  if (whileEqual && stride > 0)
    while (same + 4 <= most * size && view.getInt32(slot + same, true) === view.getInt32(start + same, true)) same += 4;
  let count = same / size;
  for (let at = start + same, other = slot + same; count < most; count++, at += size, other += stride) {
    const difference = (view.getInt32(other, true) ^ view.getInt32(at, true)) << unusedBits;
    if (whileEqual ? difference !== 0 : difference === 0) break;
  }
  return count;
}
