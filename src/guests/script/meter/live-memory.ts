// The RAM that a guest holds outside `m.ram`: whatever its frame function, its handlers and `globalThis` can reach, at
// the size that it would have in C. It is found by a walk, and not from the host's garbage collector, so every run agrees.

import { IN_FIRMWARE } from "../../../guest.ts";
import { FLOAT, LONG, REVEALS_MARK } from "../../../rom/metered.ts";
import { type Holders, isGenerator } from "./holders.ts";
import { widthOfNumber } from "./widths.ts";

/** A class answers it with what its methods capture, and an instance with its private fields. */
export const HOLDS = Symbol("holds");

const { getOwnPropertyDescriptor, getPrototypeOf, ownKeys, apply } = Reflect;
const { toString: textOf } = Function.prototype;
const { has: hasWeakly, get: getWeakly } = WeakMap.prototype;

/** Stands for every argument of a function that is only asked what it holds, so that no default value is worked out. */
const ANYTHING: unknown = new Proxy(
  {},
  { get: (_, key) => (key === Symbol.iterator ? () => ARGUMENTS.values() : ANYTHING) },
);
const ARGUMENTS = Array.from({ length: 16 }, () => ANYTHING);
/** An array that is longer than this is probably sparse. */
const LONGEST_DENSE = 1 << 24;

export interface MemoryTotals {
  bytes: number;
  /** How many values the walk went through. */
  steps: number;
}

export class LiveMemory {
  readonly #pointerBytes: number;
  readonly #holders: Holders;
  readonly #isCounted: (buffer: ArrayBufferLike) => boolean;
  /** What is not the guest's own. */
  readonly #ignored = new WeakSet<object>();
  readonly #reveals = new WeakMap<object, boolean>();

  /** `isCounted` tells the arrays of `m.ram`. */
  constructor(pointerBytes: number, holders: Holders, isCounted: (buffer: ArrayBufferLike) => boolean) {
    this.#pointerBytes = pointerBytes;
    this.#holders = holders;
    this.#isCounted = isCounted;
  }

  ignoreAllIn(root: object): void {
    const reached = new Set<object>([root]);
    this.#walk(reached);
    for (const value of reached) this.#ignored.add(value);
  }

  /** The guest's functions must be answering, and not running. */
  measure(roots: object[]): MemoryTotals {
    return this.#walk(new Set(roots));
  }

  #walk(reached: Set<object>): MemoryTotals {
    const totals = { bytes: 0, steps: 0 };
    const texts = new Set<string>();
    /** Returns the bytes of a field that holds the value. */
    const reach = (value: unknown): number => {
      totals.steps++;
      if (typeof value === "number") return widthOfNumber(value) === LONG || widthOfNumber(value) === FLOAT ? 4 : 2;
      if (typeof value === "boolean") return 1;
      if (typeof value === "string" && !texts.has(value)) {
        texts.add(value);
        totals.bytes += value.length + 1;
      } else if (Object(value) === value && !this.#ignored.has(value as object)) reached.add(value as object);
      return this.#pointerBytes;
    };
    // A WeakMap cannot list its keys, so it is tried with every object that is reached.
    const weakMaps: WeakMap<object, unknown>[] = [];
    const entryBytes = (map: WeakMap<object, unknown>, key: object): number =>
      apply(hasWeakly, map, [key]) ? reach(apply(getWeakly, map, [key])) : 0;
    for (const value of reached) {
      let bytes = 0;
      // To look into a proxy would run the guest's code.
      const behindProxy = this.#holders.ofProxy(value);
      if (behindProxy) behindProxy.forEach(reach);
      else if (value instanceof WeakMap) {
        weakMaps.push(value);
        for (const earlier of reached) {
          if (earlier === value) break;
          bytes += entryBytes(value, earlier);
        }
      } else if (!this.#ignored.has(value) && !Object.hasOwn(value, IN_FIRMWARE)) bytes = this.#sizeOf(value, reach);
      for (const map of weakMaps) bytes += entryBytes(map, value);
      totals.bytes += bytes;
      totals.steps += weakMaps.length;
    }
    return totals;
  }

  #sizeOf(value: object, reach: (value: unknown) => number): number {
    let bytes = 0;
    if (ArrayBuffer.isView(value)) reach(value.buffer);
    else if (value instanceof ArrayBuffer) bytes = this.#isCounted(value) ? 0 : value.byteLength;
    else if (typeof value === "function") this.#reachFromFunction(value, reach);
    else if (Array.isArray(value)) {
      const items = value.length > LONGEST_DENSE ? Object.values(value) : value;
      let widest = 1;
      for (let index = 0; index < items.length; index++) widest = Math.max(widest, reach(items[index]));
      bytes = widest * value.length;
    } else if (value instanceof Map) for (const [key, item] of value) bytes += reach(key) + reach(item);
    else if (value instanceof Set) for (const item of value) bytes += reach(item);
    else if (isGenerator(value)) for (const held of this.#holders.ofGenerator(value)) reach(held);
    else {
      bytes = reachProperties(value, reach);
      for (let type = getPrototypeOf(value); type && Object.hasOwn(type, HOLDS); type = getPrototypeOf(type)) {
        reach(type.constructor);
        for (const field of ask(Reflect.get(type, HOLDS), value)) bytes += reach(field);
      }
    }
    return bytes;
  }

  /** A variable that holds a number is not counted, any more than the stack is. */
  #reachFromFunction(value: object, reach: (value: unknown) => number): void {
    if (Object.hasOwn(value, HOLDS)) {
      for (const held of ask(Reflect.get(value, HOLDS), value)) reach(held);
      for (const key of Object.keys(value)) reach(getOwnPropertyDescriptor(value, key)?.value);
      return;
    }
    for (const held of this.#holders.ofBound(value) ?? []) reach(held);
    let reveals = this.#reveals.get(value);
    if (reveals === undefined) {
      reveals = (apply(textOf, value, []) as string).endsWith(REVEALS_MARK);
      this.#reveals.set(value, reveals);
    }
    if (reveals) for (const held of ask(value, undefined)) reach(held);
  }
}

function reachProperties(value: object, reach: (value: unknown) => number): number {
  let bytes = 0;
  for (const key of ownKeys(value)) {
    const property = getOwnPropertyDescriptor(value, key) as PropertyDescriptor;
    const size = reach(property.get ?? property.value);
    // A method is code, and takes no room in a struct.
    if (!property.get && typeof property.value !== "function") bytes += size;
  }
  return bytes;
}

function ask(method: object, receiver: unknown): unknown[] {
  try {
    const answer = apply(method as () => unknown[] | Generator, receiver, ARGUMENTS);
    return Array.isArray(answer) ? answer : answer.next().value;
  } catch {
    // It captures a variable that has not been given a value yet.
    return [];
  }
}
