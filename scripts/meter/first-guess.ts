// Where the fit starts, and what it keeps to where the routines say little: the cycles of the usual instructions for
// each step, on the Z80 and on the 486. The Z80's are means over SDCC's own steps (`--i-code-in-asm`) and library calls,
// timed one by one on our core, with operands in registers. The first two rows are what the stack adds.

import type { PriceName } from "../../src/guests/script/meter/prices.ts";

// biome-ignore format: a table
export const FIRST_GUESS: Record<PriceName, [z80: number, i486: number]> = {
  read8: [16, 0.7], read16: [42, 0.7], read32: [62, 0.7], write8: [16, 1], write16: [35, 1], write32: [62, 1],
  update8: [19, 2], update16: [20, 2], update32: [20, 2], shiftInPlace16: [30, 2], shiftInPlace32: [60, 2],
  move16: [9, 1], move32: [20, 1], global16: [20, 1.5], global32: [30, 1.5], setGlobal16: [20, 1.5], setGlobal32: [60, 1.5],
  index8: [23, 1], index16: [54, 0.7], index32: [55, 1], row: [75, 4], offset: [16, 1],
  element8: [8, 1.5], element16: [22, 2], element32: [80, 1.5],
  setElement8: [7, 1.5], setElement16: [22, 1.5], setElement32: [80, 1.5],
  field16: [22, 2], field32: [80, 2], setField16: [22, 3], setField32: [80, 2],
  add8: [6, 1.5], add16: [19, 1.5], add32: [44, 1.5], toWord: [11, 0], toLong: [100, 0], step16: [6, 1.5], step32: [16, 1.5],
  logic16: [18, 1.5], logic32: [40, 1.5],
  compare8: [7, 1.5], compareConstant16: [33, 2], compareHighByte: [18, 2], compare16: [38, 1.5], compare32: [50, 1.5],
  equal16: [17, 1.5], equal32: [40, 1.5], testZero: [7, 1],
  shift16: [6, 3], shiftLeftBit16: [11, 0], shiftRightBit16: [16, 0], shift32: [30, 3],
  shiftBit32: [45, 0], shiftSignedBit32: [55, 0], shiftBy: [35, 5], shiftByBit16: [28, 0], shiftByBit32: [75, 0],
  multiplyStep8: [5, 1], multiplyStep16: [11, 1],
  multiply8: [400, 15], multiplySmall16: [560, 15], multiply16: [750, 18], multiply32: [3700, 28], stepProduct32: [100, 5],
  divideByPower: [80, 4], remainderByPower: [1000, 5],
  divideByConstant16: [1000, 30], divide16: [1000, 48], divide32: [10500, 44], remainder32: [1000, 44], remainderStep32: [400, 0],
  addFloat: [5800, 11], multiplyFloat: [7000, 15], divideFloat: [22000, 75], compareFloat: [1000, 12],
  compareInFpu: [0, 20], toFloat: [2450, 14], toInteger: [3200, 45],
  mathChoice: [55, 5], root: [80000, 115], transcendental: [145000, 320], random: [1500, 60],
  branch: [9, 1.5], loop: [10, 1], choose: [16, 1.5], switchCase: [30, 3], save: [21, 1], stackFrame: [90, 0], prologue: [0, 10], call: [30, 13],
  argument16: [8, 4], argument32: [50, 2.5],
  builtIn: [100, 50], inlineBlock: [20, 50], fillByte: [21, 1], copyByte: [21, 1.3], visitElement: [175, 16],
  sortStep: [0, 60], sortByte: [0, 14], insertionStep: [700, 0], swap: [330, 0], swapByte: [180, 0],
  textByte: [140, 50], digit: [2200, 50], hexDigit: [500, 15], lookUp: [400, 30],
};

/** These have no first guess. spills.ts says what each is for. */
// biome-ignore format: a table
export const SPILL_WEIGHTS = [
  "step", "wait", "sole", "outer", "crowded", "second", "inner",
  "pair", "noPairLeft", "byte", "reads", "writes", "addresses", "steps",
] as const;
