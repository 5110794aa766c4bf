// Guests share JavaScript's built-in objects with the host and with each other, since a realm of its own would make a
// guest several times slower. So a guest's changes to them are in place only while it runs.

import { PORTABLE_MATH } from "../../../machines/parts/portable-math.ts";
import { remember } from "../../common/memo.ts";
import type { Code } from "../../rom/rom.ts";

/** A property's descriptor, or undefined where it is absent. */
interface Change {
  object: object;
  key: PropertyKey;
  descriptor: PropertyDescriptor | undefined;
}

const LOCALE = "en-US";

// biome-ignore format: a table
const CLASSES: { name: string; prototype: object }[] = [
  Object, Function, Array, String, Number, Boolean, BigInt, Symbol, RegExp, Error, Map, Set, WeakMap, WeakSet,
  ArrayBuffer, DataView, Object.getPrototypeOf(Uint8Array), Uint8Array, Uint8ClampedArray, Int8Array, Uint16Array,
  Int16Array, Uint32Array, Int32Array, Float32Array, Float64Array, BigInt64Array, BigUint64Array,
  TypeError, RangeError, SyntaxError, ReferenceError, EvalError, URIError, AggregateError, TextEncoder, TextDecoder,
];
const ITERATORS = [[].values(), new Map().values(), new Set().values(), ""[Symbol.iterator](), "".matchAll(/./g)].map(
  Object.getPrototypeOf,
);
const GENERATOR_FUNCTION = Object.getPrototypeOf(function* () {});
const SHARED: object[] = [
  ...CLASSES.flatMap((type) => [type, type.prototype]),
  ...[
    ...ITERATORS,
    Object.getPrototypeOf(ITERATORS[0]),
    GENERATOR_FUNCTION,
    GENERATOR_FUNCTION.prototype,
    JSON,
    Reflect,
  ],
];
// biome-ignore format: a table
const GLOBAL_FUNCTIONS = {
  parseInt, parseFloat, isNaN, isFinite, encodeURI, decodeURI, encodeURIComponent, decodeURIComponent,
};
const FUNCTION_OWNERS = [...SHARED, Math, PORTABLE_MATH, GLOBAL_FUNCTIONS];

// Kept aside, as a guest may replace these too.
const { ownKeys, getOwnPropertyDescriptor, defineProperty, deleteProperty } = Reflect;
const { is } = Object;
const isListed = WeakSet.prototype.has.bind(new WeakSet(SHARED));
const isShared = (object: object): boolean =>
  isListed(object) || (typeof object === "function" && has(builtInFunctions(), object));

/** The words that lead to a prototype, or from a value to its class. Borrowing `hasOwnProperty` changes nothing. */
const LEADS_ANYWHERE = /\bprototype\b(?!\.hasOwnProperty[.;])|PrototypeOf|__proto__|\bconstructor\b(?!\()/;
const BY_NAME = [...CLASSES.map((type) => [type.name, type] as const), ...Object.entries({ JSON, Reflect })];

/** Searching an engine's text takes a large part of a boot, so it is done once. */
const reaches = new WeakMap<Code, ReturnType<typeof reachOf>>();

function reachOf(text: string): { reached: object[]; namesLocale: boolean } {
  const named = BY_NAME.filter(([name]) => text.includes(name)).map(([, object]) => object);
  return { reached: LEADS_ANYWHERE.test(text) ? SHARED : named, namesLocale: /locale/i.test(text) };
}

/** A shared object as the host has it. */
interface HostProperties {
  object: object;
  keys: PropertyKey[];
  descriptors: PropertyDescriptor[];
}

export class BuiltIns {
  /** Comparing all the shared objects takes longer than a frame, so only those that the code can reach are watched. */
  readonly #watched: object[];
  #host: HostProperties[] | undefined;
  #changes: Change[];

  /** The methods that follow the host's locale are given a fixed one, if the code can name them. */
  constructor(code: Code) {
    const { reached, namesLocale } = remember(reaches, code, () => reachOf(code.text));
    this.#changes = [
      ...undoableOnly().filter(({ object }) => reached.includes(object)),
      ...(namesLocale ? fixedLocale() : []),
    ];
    this.#watched = [...new Set([...reached, ...this.#changes.map(({ object }) => object)])];
  }

  /** Runs the guest with its own changes, and then gives the host its own back. */
  during<Result>(action: () => Result): Result {
    if (!this.#host || differences(this.#host).length > 0) this.#host = this.#watched.map(propertiesOf);
    for (const change of this.#changes) apply(change);
    try {
      return action();
    } finally {
      const found = differences(this.#host);
      for (let at = 0; at < found.length; at++) apply(found[at].host);
      this.#changes = found.map(({ guest }) => guest);
    }
  }
}

/**
 * The built-in functions are too many to watch in every frame. A host that runs one guest after another calls this
 * between them, to take away what the last one put on a function, as with `parseInt.calls = 1`.
 */
export function clearBuiltInFunctions(): void {
  for (const builtIn of builtInFunctions()) {
    for (const key of ownKeys(builtIn)) if (key !== "name" && key !== "length") deleteProperty(builtIn, key);
  }
}

/** Like `differences`, it uses nothing that a guest can replace. */
function builtInFunctions(): object[] {
  const found: object[] = [];
  for (let index = 0; index < FUNCTION_OWNERS.length; index++) {
    const owner = FUNCTION_OWNERS[index];
    const keys = ownKeys(owner);
    for (let at = 0; at < keys.length; at++) {
      const value = getOwnPropertyDescriptor(owner, keys[at])?.value;
      if (typeof value === "function" && !isListed(value)) found[found.length] = value;
    }
  }
  return found;
}

function propertiesOf(object: object): HostProperties {
  const keys = ownKeys(object);
  return { object, keys, descriptors: keys.map((key) => getOwnPropertyDescriptor(object, key) as PropertyDescriptor) };
}

/** It uses no method and no iterator, as it runs while a guest's versions are in place. */
function differences(host: HostProperties[]): { host: Change; guest: Change }[] {
  const found: { host: Change; guest: Change }[] = [];
  for (let index = 0; index < host.length; index++) {
    const { object, keys, descriptors } = host[index];
    const note = (key: PropertyKey, descriptor?: PropertyDescriptor): void => {
      const guest = { object, key, descriptor: getOwnPropertyDescriptor(object, key) };
      found[found.length] = { host: { object, key, descriptor }, guest };
    };
    // Keys keep their order, so what is new stands out where the two lists part.
    const present = ownKeys(object);
    let known = 0;
    for (let at = 0; at < present.length; at++) {
      if (present[at] === keys[known]) known++;
      else if (!has(keys, present[at])) note(present[at]);
    }
    for (let at = 0; at < keys.length; at++) {
      const before = descriptors[at];
      const now = getOwnPropertyDescriptor(object, keys[at]);
      if (!now || !is(now.value, before.value) || now.get !== before.get) note(keys[at], before);
    }
  }
  return found;
}

function has<Item>(list: Item[], item: Item): boolean {
  for (let at = 0; at < list.length; at++) if (list[at] === item) return true;
  return false;
}

function apply({ object, key, descriptor }: Change): void {
  if (descriptor) defineProperty(object, key, descriptor);
  else deleteProperty(object, key);
}

/** A property that is not configurable could never be taken back, and nor could freezing. */
function undoableOnly(): Change[] {
  const onShared = (object: object, key: string, adjust: (given: unknown[]) => void): Change => {
    const original = Reflect.get(object, key);
    function value(...given: unknown[]): unknown {
      if (isShared(given[0] as object)) adjust(given);
      return original(...given);
    }
    return { object, key, descriptor: { value } };
  };
  const configurable = (descriptor: unknown): PropertyDescriptor => ({ ...(descriptor as object), configurable: true });
  const defineOne = (given: unknown[]): void => {
    given[2] = configurable(given[2]);
  };
  const defineMany = (given: unknown[]): void => {
    const descriptors = given[1] as Record<PropertyKey, unknown>;
    given[1] = Object.fromEntries(ownKeys(descriptors).map((key) => [key, configurable(descriptors[key])]));
  };
  const refuse = (): never => {
    throw new Error("a built-in cannot be frozen or sealed, as the host and other boards use it too");
  };
  return [
    ...[Object, Reflect].map((object) => onShared(object, "defineProperty", defineOne)),
    onShared(Object, "defineProperties", defineMany),
    ...["freeze", "seal", "preventExtensions"].map((key) => onShared(Object, key, refuse)),
    onShared(Reflect, "preventExtensions", refuse),
  ];
}

function fixedLocale(): Change[] {
  /** `position` is that of the method's `locales` argument. A list falls back on its last entry. */
  const withLocale = (object: object, key: string, position: number): Change => {
    const original = Reflect.get(object, key);
    function value(this: unknown, ...given: unknown[]): unknown {
      given[position] = [given[position] ?? [], LOCALE].flat();
      return original.apply(this, given);
    }
    return { object, key, descriptor: { value } };
  };
  return [
    withLocale(Number.prototype, "toLocaleString", 0),
    withLocale(BigInt.prototype, "toLocaleString", 0),
    withLocale(String.prototype, "toLocaleLowerCase", 0),
    withLocale(String.prototype, "toLocaleUpperCase", 0),
    withLocale(String.prototype, "localeCompare", 1),
  ];
}
