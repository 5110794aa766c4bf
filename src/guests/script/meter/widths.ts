// The C type of each variable and expression, learnt from its values. As in C a type is fixed, so a cell only widens.

import { BYTE, type Cell, CONSTANT_CELLS, FLOAT, LONG, type MeterTables, TEXT, WORD } from "../../../rom/metered.ts";

/** Of each width of number. */
export const BITS = [8, 16, 32, 32] as const;
const UNSEEN = -1;
/** SDCC cuts the index of an array of this many bytes, or fewer, down to a byte. */
const SMALL_ARRAY = 127;
const UNSIGNED = [Uint8Array, Uint8ClampedArray, Uint16Array, Uint32Array];

/** A port would write Infinity as the largest number of its type, so that needs no float. */
export function widthOfNumber(value: number): number {
  if (!Number.isInteger(value)) return Number.isFinite(value) ? FLOAT : BYTE;
  if (value >= 0 && value <= 0xff) return BYTE;
  return value >= -0x8000 && value <= 0xffff ? WORD : LONG;
}

/** A plain array of booleans, which C keeps in a byte each. It is not read in a way that would run a getter. */
export const isListOfFlags = (list: unknown): boolean =>
  Array.isArray(list) && typeof Object.getOwnPropertyDescriptor(list, 0)?.value === "boolean";

export class Widths {
  /** The function that is being priced. */
  reader = 0;
  /** By function: goes up whenever a cell that it was priced by widens. */
  readonly versions: Int32Array;
  readonly #readers: number[][];
  readonly #joins: MeterTables["joins"];
  readonly #cutTo: MeterTables["cutTo"];
  readonly #widths: Int8Array;
  readonly #elementWidths: Int8Array;
  readonly #smallArrays = new Set<Cell>();
  readonly #unsignedArrays = new Set<Cell>();
  readonly #sizes: Float64Array;
  readonly #looks: Float64Array;
  readonly #textLengths: Float64Array;

  constructor({ cells, joins, cutTo, functions }: MeterTables) {
    this.versions = new Int32Array(functions.length);
    this.#readers = Array.from({ length: cells }, () => []);
    this.#joins = joins;
    this.#cutTo = cutTo;
    this.#widths = new Int8Array(cells).fill(BYTE);
    this.#elementWidths = new Int8Array(cells).fill(UNSEEN);
    this.#sizes = new Float64Array(cells);
    this.#looks = new Float64Array(cells);
    this.#textLengths = new Float64Array(cells).fill(1);
  }

  readonly see = (cell: Cell, value: unknown): void => {
    let width = BYTE;
    if (typeof value === "number") {
      width = widthOfNumber(value);
      if (width < FLOAT && Number.isFinite(value))
        this.#sizes[cell] += (Math.abs(value) - this.#sizes[cell]) / ++this.#looks[cell];
    } else if (typeof value === "bigint") width = LONG;
    else if (typeof value === "string") {
      width = TEXT;
      this.#textLengths[cell] = value.length;
    } else if (typeof value === "object") width = WORD;
    if (width !== BYTE && typeof value !== "number" && this.#elementWidths[cell] === UNSEEN)
      this.#seeElements(cell, value);
    if (width <= this.#widths[cell]) return;
    this.#widths[cell] = width;
    this.#noteWider(cell);
  };

  /** `otherwise` is for the elements of a plain array, whose type is not known. */
  of(cell: Cell, otherwise = BYTE): number {
    if (cell >= 0 && cell < CONSTANT_CELLS) return cell;
    const readers = this.#readers[cell < 0 ? ~cell : cell];
    if (!readers.includes(this.reader)) readers.push(this.reader);
    if (cell < 0) return this.#elementWidths[~cell] === UNSEEN ? otherwise : this.#elementWidths[~cell];
    const element = this.#cutTo[cell];
    let width = element !== undefined && this.of(element, FLOAT) < FLOAT ? BYTE : this.#widths[cell];
    for (const joined of this.#joins[cell] ?? []) width = Math.max(width, this.of(joined));
    return width;
  }

  /** The mean size of the whole numbers that it was seen to hold, or that a cell that it joins was, if that is more. */
  meanSize(cell: Cell): number {
    let size = this.#sizes[cell];
    for (const joined of this.#joins[cell] ?? []) if (joined >= 0) size = Math.max(size, this.meanSize(joined));
    return size;
  }

  /** Whether it was read from an array of bytes, and so is a `char` and not merely a small `int`. */
  isByteElement(cell: Cell): boolean {
    return this.#joins[cell]?.some((joined) => joined < 0 && this.of(joined, WORD) === BYTE) ?? false;
  }

  /** Whether it was read from an array of unsigned numbers. Any other value would be a signed one in C. */
  isUnsignedElement(cell: Cell): boolean {
    return this.#joins[cell]?.some((joined) => joined < 0 && this.#unsignedArrays.has(~joined)) ?? false;
  }

  /** Whether it holds a typed array so small that C works out an index in one byte. */
  hasByteIndex(cell: Cell): boolean {
    return this.of(cell) === WORD && this.#smallArrays.has(cell);
  }

  /** Of the last string that it was seen to hold. */
  textLength(cell: Cell): number {
    return this.#textLengths[cell];
  }

  #seeElements(cell: Cell, list: unknown): void {
    if (ArrayBuffer.isView(list)) {
      this.#elementWidths[cell] = elementWidthOf(list);
      if (list.byteLength <= SMALL_ARRAY) this.#smallArrays.add(cell);
      if (UNSIGNED.some((Type) => list instanceof Type)) this.#unsignedArrays.add(cell);
    } else if (typeof list === "string" || isListOfFlags(list)) this.#elementWidths[cell] = BYTE;
    else return;
    this.#noteWider(cell);
  }

  #noteWider(cell: Cell): void {
    for (const reader of this.#readers[cell]) this.versions[reader]++;
  }
}

function elementWidthOf(array: ArrayBufferView): number {
  if (array instanceof Float32Array || array instanceof Float64Array) return FLOAT;
  const { BYTES_PER_ELEMENT } = array as Uint8Array;
  return BYTES_PER_ELEMENT === 1 ? BYTE : BYTES_PER_ELEMENT === 2 ? WORD : LONG;
}
