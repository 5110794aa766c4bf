// The built-ins whose cost depends on the size of what they are given.

import { pairsOutOfOrder } from "./disorder.ts";
import type { Prices } from "./prices.ts";
import { isListOfFlags } from "./widths.ts";

type Cycles = Prices["cycles"];
/** `receiver` and the arguments are as they are after the call. */
type Work = (
  cycles: Cycles,
  result: unknown,
  receiver: unknown,
  first: unknown,
  second: unknown,
  third: unknown,
) => number;

const { isArray } = Array;
const { isView } = ArrayBuffer;

const isList = (value: unknown): boolean => isArray(value) || isView(value) || typeof value === "string";
const lengthOf = (value: unknown): number => (isList(value) ? ((value as unknown[]).length ?? 0) : 0);
/** An element of a plain array is taken for a short or a near pointer, unless it is a flag. */
const elementBytes = (list: unknown): number =>
  isArray(list) && !isListOfFlags(list) ? 2 : isView(list) ? ((list as Uint8Array).BYTES_PER_ELEMENT ?? 1) : 1;
const bytesOf = (list: unknown): number => lengthOf(list) * elementBytes(list);

/** Between two indices as `fill` takes them. */
function spanOf(length: number, start: unknown, end: unknown): number {
  const place = (index: unknown, otherwise: number): number =>
    typeof index === "number" ? Math.min(Math.max(index < 0 ? length + index : index || 0, 0), length) : otherwise;
  return Math.max(place(end, length) - place(start, 0), 0);
}

/** Only bytes that are all the same can be set as a block. */
const fill: Work = (cycles, _, list, value, start, end) => {
  const [count, size] = [spanOf(lengthOf(list), start, end), elementBytes(list)];
  return count * (size === 1 || value === 0 ? size * cycles.fillByte : cycles.visitElement);
};
const copyOfResult: Work = (cycles, result) => bytesOf(result) * cycles.copyByte;
const textOfResult: Work = (cycles, result) => lengthOf(result) * cycles.textByte;
const digitsOfResult: Work = (cycles, result, receiver, first) =>
  lengthOf(result) *
  (typeof receiver === "number" && typeof first !== "string" && first !== undefined ? cycles.digit : cycles.textByte);
/** Digits in binary or hexadecimal need no division. */
const digitsInBase: Work = (cycles, result, value, base) => {
  const digit = Number.isInteger(Math.log2(typeof base === "number" ? base : 10)) ? cycles.hexDigit : cycles.digit;
  return lengthOf(result) * (typeof value === "number" ? digit : cycles.textByte);
};
const copyWithin: Work = (cycles, _, list, to, start, end) => {
  const length = lengthOf(list);
  return Math.min(spanOf(length, start, end), spanOf(length, to, length)) * elementBytes(list) * cycles.copyByte;
};
/** Elements of another size are copied one by one. */
const set: Work = (cycles, _, list, from) =>
  elementBytes(from) === elementBytes(list) ? bytesOf(from) * cycles.copyByte : lengthOf(from) * cycles.visitElement;
/** What follows the place is moved. */
const splice: Work = (cycles, _, list, start) =>
  spanOf(lengthOf(list), start, undefined) * elementBytes(list) * cycles.copyByte;

const visit = (cycles: Cycles, list: unknown, count: number): number =>
  count * (typeof list === "string" ? cycles.textByte : cycles.visitElement);
const visitAll: Work = (cycles, _, list) => visit(cycles, list, lengthOf(list));
/** From the place where it starts, up to what it found. */
const indexOf: Work = (cycles, found, list, _, start) =>
  visit(cycles, list, spanOf(lengthOf(list), start, found === -1 ? undefined : Number(found) + 1));
const lastIndexOf: Work = (cycles, found, list, _, start) =>
  visit(cycles, list, spanOf(lengthOf(list), Math.max(Number(found), 0), start));
const includes: Work = (cycles, isFound, list, value, start) => {
  const found = isFound && isList(list) ? (list as unknown[]).indexOf(value, start as number) : -1;
  return indexOf(cycles, found, list, value, start, undefined);
};
/** One that gives an index stopped there. Any other is taken to stop half way when it finds something. */
const search: Work = (cycles, result, list) =>
  typeof result === "number" && result < lengthOf(list)
    ? indexOf(cycles, result, list, undefined, 0, undefined)
    : visit(cycles, list, lengthOf(list) / (result ? 2 : 1));
/** Strings that differ most often do so at once. */
const startsWith: Work = (cycles, isSame, _, part) => (isSame ? lengthOf(part) : 1) * cycles.visitElement;

/** A port is taken to bring a better sort before an insertion sort makes this many moves for each `n log n`. */
const MOST_MOVES = 8;
/**
 * SDCC's `qsort` is an insertion sort, which swaps the bytes of each pair that is out of order. The 486's takes about
 * `n log n` steps. The prices of each are 0 on the other CPU. A struct is taken to have an `int` for each field, and a
 * comparison function counts its own calls.
 */
const sort: Work = (cycles, sorted, list, before) => {
  if (!isList(sorted)) return 0;
  const { length, 0: first } = sorted as unknown[];
  const steps = length * Math.log2(length || 1);
  const moves = Math.min(pairsOutOfOrder(before as unknown[], sorted as unknown[]), MOST_MOVES * steps);
  const bytes =
    typeof first === "object" && first && !isList(first) ? 2 * Object.keys(first).length : elementBytes(list);
  const comparison = cycles.insertionStep + (list instanceof Float32Array ? cycles.compareFloat : 0);
  const byInsertion = (length + moves) * comparison + moves * (cycles.swap + bytes * cycles.swapByte);
  return byInsertion + steps * cycles.sortStep + Math.min(moves, steps) * bytes * cycles.sortByte;
};
const lookUp: Work = (cycles, _, table) => (table instanceof Map || table instanceof Set ? cycles.lookUp : 0);
const allocate: Work = (cycles, result, _, from) =>
  from instanceof ArrayBuffer ? 0 : bytesOf(result) * cycles.fillByte;

const each = (names: string, work: Work): [string, Work][] => names.split(" ").map((name) => [name, work]);

const WORK = new Map<string, Work>([
  ["fill", fill],
  ["set", (...given) => (isView(given[2]) ? set(...given) : lookUp(...given))],
  ["copyWithin", copyWithin],
  ["splice", splice],
  ["indexOf", indexOf],
  ["lastIndexOf", lastIndexOf],
  ["includes", includes],
  ["toString", digitsInBase],
  ["String", digitsOfResult],
  ...each("toFixed toPrecision toLocaleString stringify", (cycles, result) => lengthOf(result) * cycles.digit),
  ...each("Number parseInt parseFloat parse", (cycles, _, __, text) => lengthOf(text) * cycles.visitElement),
  ...each("test exec", (cycles, _, __, text) => lengthOf(text) * cycles.visitElement),
  ...each("shift unshift", (cycles, _, list) => bytesOf(list) * cycles.copyByte),
  ...each("slice concat substring substr repeat with flat structuredClone", copyOfResult),
  ...each("join padStart padEnd trim trimStart trimEnd", textOfResult),
  ...each("toUpperCase toLowerCase", (cycles, result) => lengthOf(result) * 2 * cycles.visitElement),
  // One character is only a `char`.
  ["fromCharCode", (cycles, result) => (lengthOf(result) - 1) * cycles.textByte],
  ...each("from keys values entries", (cycles, result) => lengthOf(result) * cycles.visitElement),
  ...each("forEach map filter flatMap reduce reduceRight every reverse toReversed", visitAll),
  ...each("split replace replaceAll match localeCompare", visitAll),
  ...each("find findIndex findLast findLastIndex some search", search),
  ...each("startsWith endsWith", startsWith),
  ...each("sort toSorted", sort),
  ...each("get has add delete", lookUp),
  ...each("Array Uint8Array Uint8ClampedArray Int8Array Uint16Array Int16Array", allocate),
  ...each("Uint32Array Int32Array Float32Array Float64Array", allocate),
]);

export const isSizedBuiltIn = (name: string): boolean => WORK.has(name);

/** Nothing, if the name turned out to be a method of the guest's own or of `m`. */
export function builtInCycles(name: string, ...given: Parameters<Work>): number {
  const [cycles, , receiver] = given;
  const isGuests = typeof receiver === "object" && !isList(receiver) && !isBuiltInObject(receiver);
  const work = isGuests ? 0 : (WORK.get(name) as Work)(...given);
  // SDCC writes `memset` and `memcpy` out in place.
  const call = name === "fill" || name === "set" ? cycles.inlineBlock : cycles.builtIn;
  return work > 0 ? call + work : 0;
}

const isBuiltInObject = (value: unknown): boolean =>
  value instanceof Map || value instanceof Set || value instanceof RegExp || value === JSON;
