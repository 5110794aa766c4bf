/** A typed array that doubles as it fills. */
export class List<Items extends Float64Array | Int32Array> {
  items: Items;
  length = 0;
  readonly #Type: new (
    length: number,
  ) => Items;

  constructor(Type: new (length: number) => Items) {
    this.#Type = Type;
    this.items = new Type(256);
  }

  push(value: number): void {
    if (this.length === this.items.length) {
      const larger = new this.#Type(2 * this.length);
      larger.set(this.items);
      this.items = larger;
    }
    this.items[this.length++] = value;
  }

  filled(): Items {
    return this.items.subarray(0, this.length) as Items;
  }
}
