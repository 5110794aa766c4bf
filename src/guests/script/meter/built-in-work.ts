// The built-ins whose cost depends on the size of what they are given.

import type { Prices } from "./prices.ts";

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
/** An element of a plain array is taken for a short or a near pointer. */
const elementBytes = (list: unknown): number =>
  isArray(list) ? 2 : isView(list) ? ((list as Uint8Array).BYTES_PER_ELEMENT ?? 1) : 1;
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
const visitAll: Work = (cycles, _, list) =>
  lengthOf(list) * (typeof list === "string" ? cycles.textByte : cycles.visitElement);
/** A search that gives an index stopped there. Any other is taken to stop half way when it finds something. */
const search: Work = (cycles, result, list, ...rest) => {
  const isFound = result !== -1 && result !== false && result !== undefined;
  const share = !isFound ? 1 : typeof result === "number" ? Math.min((result + 1) / (lengthOf(list) || 1), 1) : 0.5;
  return Math.abs(share) * visitAll(cycles, result, list, ...rest);
};
/**
 * A comparison function counts its own calls. SDCC's `qsort` is an insertion sort, which moves an element past a quarter of
 * the others. For a list of more than 256, a port is taken to bring a better one.
 */
const sort: Work = (cycles, _, list) => {
  const [length, depth] = [lengthOf(list), Math.log2(lengthOf(list) || 1)];
  return length * (depth * cycles.sortStep + Math.min(1 + length / 4, 8 * depth) * cycles.insertionStep);
};
const lookUp: Work = (cycles, _, table) => (table instanceof Map || table instanceof Set ? cycles.lookUp : 0);
const allocate: Work = (cycles, result, _, from) =>
  from instanceof ArrayBuffer ? 0 : bytesOf(result) * cycles.fillByte;

const each = (names: string, work: Work): [string, Work][] => names.split(" ").map((name) => [name, work]);

const WORK = new Map<string, Work>([
  ["fill", fill],
  ["set", (...given) => (isView(given[2]) ? bytesOf(given[3]) * given[0].copyByte : lookUp(...given))],
  [
    "copyWithin",
    (cycles, _, list, __, start, end) => spanOf(lengthOf(list), start, end) * elementBytes(list) * cycles.copyByte,
  ],
  [
    "toString",
    (cycles, result, value) => lengthOf(result) * (typeof value === "number" ? cycles.digit : cycles.textByte),
  ],
  ["String", digitsOfResult],
  ...each("toFixed toPrecision toLocaleString stringify", (cycles, result) => lengthOf(result) * cycles.digit),
  ...each("Number parseInt parseFloat parse", (cycles, _, __, text) => lengthOf(text) * cycles.visitElement),
  ...each("test exec", (cycles, _, __, text) => lengthOf(text) * cycles.visitElement),
  ...each("shift unshift splice", (cycles, _, list) => bytesOf(list) * cycles.copyByte),
  ...each("slice concat substring substr with flat structuredClone", copyOfResult),
  ...each("join repeat padStart padEnd trim trimStart trimEnd toUpperCase toLowerCase", textOfResult),
  // One character is only a `char`.
  ["fromCharCode", (cycles, result) => (lengthOf(result) - 1) * cycles.textByte],
  ...each("from keys values entries", (cycles, result) => lengthOf(result) * cycles.visitElement),
  ...each("forEach map filter flatMap reduce reduceRight every reverse toReversed", visitAll),
  ...each("split replace replaceAll match localeCompare", visitAll),
  ...each("indexOf lastIndexOf includes find findIndex findLast findLastIndex some search", search),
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
  return work > 0 ? cycles.builtIn + work : 0;
}

const isBuiltInObject = (value: unknown): boolean =>
  value instanceof Map || value instanceof Set || value instanceof RegExp || value === JSON;
