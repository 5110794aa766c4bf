/** Numbers things from 0 in the order that they first turn up. */
export class Numbering<Item> {
  readonly items: Item[] = [];
  readonly #numbers = new Map<unknown, number>();

  /** Items with the same `identity` are one. */
  of(item: Item, identity: unknown = item): number {
    if (!this.#numbers.has(identity)) this.#numbers.set(identity, this.items.push(item) - 1);
    return this.#numbers.get(identity) as number;
  }
}

/** Of those that tie, the first to turn up. */
export function commonest<Item>(items: Item[]): Item {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].reduce((best, entry) => (entry[1] > best[1] ? entry : best))[0];
}
