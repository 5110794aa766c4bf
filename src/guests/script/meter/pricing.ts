// The cycles that one operation takes, given the widths of its operands.

import {
  type AccessKind,
  BYTE,
  type Cell,
  CONSTANT_CELLS,
  compares,
  FLOAT,
  type HeldValue,
  LONG,
  type Operation,
  TEXT,
  WHOLE_VALUE,
  WORD,
} from "../../../rom/metered.ts";
import type { Prices } from "./prices.ts";
import { bitsOf, chanceOfSpill } from "./spills.ts";
import { BITS, type Widths } from "./widths.ts";

/** For a number turned into text, by its width. */
const DIGITS = [2, 4, 7, 7];
/** Any more values are on the stack already. */
const SAVED_PAIRS = 2;
/** A longer `switch` jumps through a table, which takes as long as trying this many cases. */
const MOST_CASES_TRIED = 4;
const ACCESS_PRICES = {
  read: { 8: "read8", 16: "read16", 32: "read32" },
  write: { 8: "write8", 16: "write16", 32: "write32" },
  update: { 8: "update8", 16: "update16", 32: "update32" },
  shiftInPlace: { 8: "update8", 16: "shiftInPlace16", 32: "shiftInPlace32" },
} as const;

const isAccess = (kind: string): kind is AccessKind =>
  kind === "read" || kind === "write" || kind === "update" || kind === "shiftInPlace";

export class Pricing {
  /** Set when a price depended on the size of a number or a string, which can change while its width does not. */
  usedSize = false;
  readonly #cycles: Prices["cycles"];
  readonly #spillWeights: Prices["spillWeights"];
  readonly #widths: Widths;
  readonly #values: HeldValue[];
  // By value: its chance of being on the stack, and the widths that this is for.
  readonly #chances: Float64Array;
  readonly #chancesAt: Int32Array;

  constructor({ cycles, spillWeights }: Prices, widths: Widths, values: HeldValue[]) {
    this.#cycles = cycles;
    this.#spillWeights = spillWeights;
    this.#widths = widths;
    this.#values = values;
    this.#chances = new Float64Array(values.length);
    this.#chancesAt = new Int32Array(values.length).fill(-1);
  }

  of(operation: Operation): number {
    const [kind, left = BYTE, right = BYTE, , kept = FLOAT] = operation;
    if (isAccess(kind)) return this.#access(kind, operation);
    const cycles = this.#cycles;
    if (kind === "save") return Math.min(left, SAVED_PAIRS) * cycles.save;
    if (kind === "switch") return Math.min((left + 1) / 2, MOST_CASES_TRIED) * cycles.switchCase;
    if (kind === "shiftUncut") return this.#shiftUncut(operation);
    if (kind === "stackFrame") return this.#chanceOfFrame(operation) * cycles.stackFrame;
    const width = this.#widths.of(left);
    const bits = width === LONG || width === FLOAT ? 32 : 16;
    switch (kind) {
      case "index":
        return cycles[`index${BITS[this.#widths.of(left, WORD)]}`];
      case "global":
      case "setGlobal":
      case "field":
      case "setField":
      case "move":
      case "argument":
        return cycles[`${kind}${bits}`];
      case "element":
        return cycles[`element${BITS[this.#elementWidth(left, kept)]}`];
      case "setElement":
        return this.#setElement(left, this.#elementWidth(left, kept));
      // SDCC keeps a running product. That saves little on an `int`, whose product is shifts and adds.
      case "multiplyCounter":
        return width === LONG ? cycles.stepProduct32 : this.#arithmetic(operation.with(0, "multiply") as Operation);
      // In C, `a * b * c` is a long only if `a * b` is, however small that turns out.
      case "widenProduct":
        return width < LONG && this.#widths.of(right) === LONG ? cycles.multiply32 - cycles.multiply16 : 0;
      case "truncate":
        return width === FLOAT ? cycles.toInteger : 0;
      case "floor":
        return width === FLOAT ? this.#floor : 0;
      case "round":
        return width === FLOAT ? cycles.addFloat + this.#floor : 0;
      case "format":
        return this.#format(left);
      case "root":
      case "transcendental":
        return cycles[kind] + this.#toFloat(left);
      case "choose":
      case "row":
      case "mathChoice":
      case "prologue":
      case "offset":
      case "random":
      case "branch":
      case "loop":
      case "call":
        return cycles[kind];
      default:
        return this.#arithmetic(operation);
    }
  }

  /** A plain array's elements are as wide as the value. */
  #elementWidth(value: Cell, element: Cell): number {
    if (element >= 0) return Math.min(element, WORD);
    const width = this.#widths.of(value);
    return this.#widths.of(element, width === TEXT ? BYTE : Math.max(width, WORD));
  }

  #setElement(value: Cell, element: number): number {
    const [cycles, width] = [this.#cycles, this.#widths.of(value)];
    // A constant is stored a byte at a time, from the instructions themselves.
    if (value < CONSTANT_CELLS && BITS[element] === 32) return 2 * cycles.setElement16;
    const store = cycles[`setElement${BITS[element]}`];
    if (element === FLOAT) return store + this.#toFloat(value);
    if (width === FLOAT) return store + cycles.toInteger;
    return element === LONG && width < LONG ? store + cycles.toLong : store;
  }

  /** A cast goes towards zero, so its result is compared with the number. */
  get #floor(): number {
    return this.#cycles.toInteger + this.#cycles.toFloat + this.#cycles.compareFloat;
  }

  /** The other prices are for values in registers. This is what the stack adds. */
  #access(kind: AccessKind, [, value = 0, timesForInt = 1, timesForLong = 1]: Operation): number {
    const bits = bitsOf(this.#values[value], this.#widths);
    const times = bits === 32 ? timesForLong : timesForInt;
    return times * this.#chanceOfSpill(value) * this.#cycles[ACCESS_PRICES[kind][bits]];
  }

  #chanceOfFrame([, first, end = 0]: Operation): number {
    if (first === undefined) return 1;
    let none = 1;
    for (let value = first; value < end; value++) none *= 1 - this.#chanceOfSpill(value);
    return 1 - none;
  }

  #chanceOfSpill(value: number): number {
    const { versions, reader } = this.#widths;
    if (this.#chancesAt[value] !== versions[reader]) {
      this.#chancesAt[value] = versions[reader];
      this.#chances[value] = chanceOfSpill(this.#values[value], this.#widths, this.#spillWeights);
    }
    return this.#chances[value];
  }

  /** The shift's own price has the places already if the result is too big for an `int`. */
  #shiftUncut([, left = BYTE, array = BYTE, result = BYTE, storedIn = WHOLE_VALUE, places = 0]: Operation): number {
    const widths = this.#widths;
    const isCut = widths.hasByteIndex(array) || widths.of(storedIn, WORD) < LONG;
    const addsPlaces = widths.of(left) === LONG && widths.of(result) < LONG && !isCut;
    return addsPlaces ? places * this.#cycles.shiftSignedBit32 : 0;
  }

  #arithmetic(operation: Operation): number {
    const [kind, left = BYTE, right = BYTE, result = BYTE, kept = FLOAT] = operation;
    const widths = this.#widths;
    const [leftWidth, rightWidth, keptWidth] = [widths.of(left), widths.of(right), widths.of(kept, FLOAT)];
    const isShift = kind.startsWith("shift");
    const isWholeQuotient = kind === "divide" && keptWidth <= LONG;
    const width = Math.max(leftWidth, isShift ? BYTE : rightWidth, isWholeQuotient ? BYTE : widths.of(result));
    if (width === TEXT) return this.#text(operation);
    const isBitwise = kind === "logic" || isShift;
    // SDCC rounds a fractional constant that an integer is compared with. GCC does not.
    const comparesInteger = compares(kind) && leftWidth < FLOAT && right === FLOAT;
    if (comparesInteger) return this.#integer(operation, leftWidth === LONG) + this.#cycles.compareInFpu;
    if (width === FLOAT && !isBitwise) return this.#float(operation);
    const conversions = [leftWidth, rightWidth].filter((each) => each === FLOAT).length;
    const isLong = width === LONG && (keptWidth > WORD || kind === "divide");
    const isShort = (cell: Cell): boolean => cell >= CONSTANT_CELLS && widths.of(cell) < LONG;
    const extension = isLong && !isShift && (isShort(left) || isShort(right)) ? this.#cycles.toLong : 0;
    const bytes = [left, right].filter((cell) => widths.isByteElement(cell)).length;
    const isWidened = !isBitwise && keptWidth > BYTE && !this.#comparesBytes(operation);
    const widening = extension + (isWidened ? bytes * this.#cycles.toWord : 0);
    return this.#integer(operation, isLong) + widening + conversions * this.#cycles.toInteger;
  }

  #comparesBytes([kind, left = BYTE, right = BYTE]: Operation): boolean {
    const isByte = (cell: Cell): boolean => cell === BYTE || this.#widths.isByteElement(cell);
    return compares(kind) && isByte(left) && isByte(right);
  }

  #integer(operation: Operation, isLong: boolean): number {
    const [kind, left = BYTE, right = BYTE, result = BYTE, kept = FLOAT, constant] = operation;
    const [cycles, widths] = [this.#cycles, this.#widths];
    const bits = isLong ? 32 : 16;
    const power = Math.log2(Math.abs(constant ?? 0));
    const isNegative = (constant ?? 0) < 0;
    const keepsByte = widths.of(kept, FLOAT) === BYTE;
    if (this.#comparesBytes(operation)) return cycles.compare8;
    // Only a number that cannot be negative is divided by a plain shift or mask.
    if (Number.isInteger(power) && widths.isUnsignedElement(left)) {
      if (kind === "divide") return this.#shift(power, isLong);
      if (kind === "remainder") return cycles[`logic${bits}`];
    }
    switch (kind) {
      case "shift":
      case "shiftLeft":
      case "shiftSigned":
        if (constant === undefined)
          return cycles.shiftBy + Math.min(this.#sizeOf(right), bits) * cycles[`shiftByBit${bits}`];
        // SDCC shifts a signed long through every place, unless it only picks out the bytes of an `int` to store.
        if (isLong && kind === "shiftSigned" && (constant % 8 !== 0 || widths.of(result) === LONG))
          return this.#shiftSignedLong(constant & 31);
        if (widths.isByteElement(left) && kind !== "shiftLeft") return Math.min(constant & 31, 4) * cycles.add8;
        return this.#shift(constant, isLong, kind === "shiftLeft");
      case "multiply":
        if (keepsByte && constant && !Number.isInteger(power) && !isLong)
          return cycles.shift16 + shiftsAndAdds(Math.abs(constant) & 0xff) * cycles.multiplyStep8;
        // A negative `int` is taken for its bits, of which most are set.
        if (Number.isInteger(power) && (isLong || !isNegative || constant === -1))
          return this.#shift(power, isLong, true);
        if (isLong) return cycles.multiply32;
        if (constant !== undefined) return cycles.shift16 + shiftsAndAdds(constant) * cycles.multiplyStep16;
        if (keepsByte || (widths.isByteElement(left) && widths.isByteElement(right))) return cycles.multiply8;
        // The library takes a step for each bit of the left operand: 8 or 16.
        return widths.of(left) === BYTE ? cycles.multiplySmall16 : cycles.multiply16;
      case "divide":
        if (Number.isInteger(power) && !isNegative)
          return cycles.divideByPower + (isLong ? this.#shiftSignedLong(power) : this.#shift(power, false));
        // For a negative power of two SDCC calls its library, as for a remainder.
        if (Number.isInteger(power) && !isLong) return cycles.remainderByPower + cycles.divideByPower;
        return constant === undefined || isLong ? cycles[`divide${bits}`] : cycles.divideByConstant16;
      case "remainder": {
        if (!isLong) return Number.isInteger(power) ? cycles.remainderByPower : cycles.divide16;
        // It takes a step for each bit by which the dividend is longer than the divisor.
        const quotient = this.#sizeOf(left) / Math.abs(constant || this.#sizeOf(right) || 1);
        return cycles.remainder32 + Math.log2(Math.min(Math.max(quotient, 2), 2 ** 32)) * cycles.remainderStep32;
      }
      case "compare":
        if (constant === 0) return cycles.testZero;
        // The Z80 has a short way to a signed `<` or `>=` against a constant, and none to `>` or `<=`.
        if (constant === undefined || isLong) return cycles[`compare${bits}`];
        return constant % 256 === 0 ? cycles.compareHighByte : cycles.compareConstant16;
      case "exceed":
        return cycles[`compare${bits}`];
      case "equal":
        return constant === 0 ? cycles.testZero : cycles[`equal${bits}`];
      case "step":
        return cycles[`step${bits}`];
      case "logic":
        return keepsByte ? cycles.add8 : cycles[`logic${bits}`];
      default:
        if (keepsByte) return cycles.add8;
        // Adding one or two is done by increments.
        return !isLong && power <= 1 && constant ? cycles.step16 : cycles[`add${bits}`];
    }
  }

  #sizeOf(cell: Cell): number {
    this.usedSize = true;
    return this.#widths.meanSize(cell);
  }

  /** Whole bytes are moved, and the rest is shifted a bit at a time. */
  #shift(count: number, isLong: boolean, isLeft = false): number {
    const cycles = this.#cycles;
    if (isLong) return cycles.shift32 + (count & 7) * cycles.shiftBit32;
    return cycles.shift16 + (count & 7) * (isLeft ? cycles.shiftLeftBit16 : cycles.shiftRightBit16);
  }

  #shiftSignedLong(places: number): number {
    return this.#cycles.shift32 + places * this.#cycles.shiftSignedBit32;
  }

  #float([kind, left = BYTE, right = BYTE, , , constant]: Operation): number {
    const cycles = this.#cycles;
    const conversions = this.#toFloat(left) + this.#toFloat(right);
    if (kind === "step" && constant === 0) return cycles.logic16;
    if (kind === "equal" && constant === 0) return cycles.equal32 + cycles.compareInFpu;
    if (kind === "multiply") return conversions + cycles.multiplyFloat;
    if (kind === "divide") return conversions + cycles.divideFloat;
    if (kind === "remainder") return conversions + cycles.divideFloat + cycles.multiplyFloat + cycles.addFloat;
    return conversions + (compares(kind) ? cycles.compareFloat : cycles.addFloat);
  }

  #toFloat(cell: Cell): number {
    return cell >= CONSTANT_CELLS && this.#widths.of(cell) < FLOAT ? this.#cycles.toFloat : 0;
  }

  #text([kind, left = BYTE, right = BYTE, , , constant]: Operation): number {
    const [cycles, widths] = [this.#cycles, this.#widths];
    this.usedSize = true;
    const rightLength = right === TEXT ? (constant ?? 1) : widths.textLength(right);
    const isCharacter = rightLength === 1 && widths.of(right) === TEXT;
    if (kind === "append" && isCharacter) return cycles.index8 + cycles.setElement8 + cycles.step16;
    if (kind === "append") return cycles.builtIn + this.#format(right) + rightLength * cycles.textByte;
    if (kind === "add")
      return (
        cycles.builtIn +
        this.#format(left) +
        this.#format(right) +
        (widths.textLength(left) + rightLength) * cycles.textByte
      );
    // Against a literal, a string is a character or one of a few names, which C would number.
    if (right === TEXT || left === TEXT) return cycles.equal16;
    return cycles.equal16 + (Math.min(widths.textLength(left), rightLength) >> 1) * cycles.textByte;
  }

  #format(cell: Cell): number {
    return cell < CONSTANT_CELLS ? 0 : (DIGITS[this.#widths.of(cell)] ?? 0) * this.#cycles.digit;
  }
}

/** The steps of multiplying by a constant: a shift for each bit after the first, and an add for each that is set. */
function shiftsAndAdds(constant: number): number {
  const digits = (constant & 0xffff).toString(2).slice(1);
  return digits.length + digits.replaceAll("0", "").length;
}
