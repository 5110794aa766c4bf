// The instructions that are translated, and the code that looks at their bytes when they run.

import { load } from "../../wasm/module.ts";
import { and, or, signExtend, type Value, xor } from "../../wasm/values.ts";
import { type Decoded, hasSignedByte, type Operand } from "../instruction.ts";
import { BOARD_BYTES } from "../layout.ts";
import type { Bits } from "../registers.ts";

/** An instruction of a region. */
export interface Member {
  offset: number;
  address: number;
  instruction: Decoded;
  /** A block that held it was often refused. So it is a block by itself, and reads its constants from memory. */
  isIrregular: boolean;
  /** It has read or written something other than RAM. */
  leavesRam: boolean;
  /** Firmware has work to do before it, or in its place. */
  isServed: boolean;
}

/** Where it may jump to, if the instruction itself says. */
export function targetOf(offset: number, { bytes, operands: [first] }: Decoded): number | undefined {
  return first?.kind === "relative" ? (offset + bytes.length + first.constant) & 0xffff : undefined;
}

const isLive = ({ isIrregular }: Member, { kind, constantBytes }: Operand): boolean =>
  isIrregular && constantBytes > 0 && kind !== "relative";

/** From one to four bytes, as memory holds them when the code runs. */
function codeBytes(address: number, count: number): Value {
  const place = BOARD_BYTES + address;
  return count === 3 ? and(load(32, place), 0xff_ffff) : load((8 * count) as Bits, place);
}

export function constantOf(member: Member, operand: Operand): Value {
  if (!isLive(member, operand)) return operand.constant;
  const value = codeBytes(member.address + operand.constantAt, operand.constantBytes);
  return hasSignedByte(operand) ? signExtend(value, 8) : value;
}

/** An instruction's bytes, up to the first constant that is read from memory. */
function fixedBytes(member: Member): number[] {
  const { bytes, operands } = member.instruction;
  const live = operands.filter((operand) => isLive(member, operand));
  return bytes.slice(0, Math.min(...live.map(({ constantAt }) => constantAt)));
}

/** 0 while memory holds the block that was translated. */
export function changedBits(block: Member[]): Value {
  const bytes = block.flatMap(fixedBytes);
  let changed: Value = 0;
  for (let first = 0; first < bytes.length; first += 4) {
    const some = bytes.slice(first, first + 4);
    const expected = some.reduceRight((rest, byte) => (rest << 8) | byte);
    const difference = xor(codeBytes(block[0].address + first, some.length), expected);
    changed = first === 0 ? difference : or(changed, difference);
  }
  return changed;
}
