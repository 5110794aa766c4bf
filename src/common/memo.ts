// Doing a thing only the first time.

/** A `Map` or a `WeakMap`. */
interface Known<Key, Value> {
  has(key: Key): boolean;
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): unknown;
}

/** The value kept under `key`, which is made the first time that it is asked for. */
export function remember<Key, Value>(known: Known<Key, Value>, key: Key, make: () => Value): Value {
  if (!known.has(key)) known.set(key, make());
  return known.get(key) as Value;
}

export function once<T>(make: () => T): () => T {
  let made: T | undefined;
  return () => (made ??= make());
}

/** Numbers things from 0 in the order that they first turn up. */
export class Numbering<Item> {
  readonly items: Item[] = [];
  readonly #numbers = new Map<unknown, number>();

  /** Items with the same `identity` are one. */
  of(item: Item, identity: unknown = item): number {
    return remember(this.#numbers, identity, () => this.items.push(item) - 1);
  }
}
