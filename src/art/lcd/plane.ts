// Pictures of one number a pixel: a brightness, a score, or 1 and 0 for ink and paper.

import type { Size } from "../../../machines/parts/picture.ts";

export type Offset = readonly [dx: number, dy: number];

/** The four pixels that share a side with one. */
export const BESIDE: Offset[] = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];

export class Plane {
  readonly width: number;
  readonly height: number;
  readonly values: Float32Array;

  constructor({ width, height }: Size, valueAt?: (x: number, y: number) => number | boolean) {
    this.width = width;
    this.height = height;
    this.values = new Float32Array(width * height);
    for (let y = 0; y < height && valueAt; y++) {
      for (let x = 0; x < width; x++) this.values[y * width + x] = valueAt(x, y) as number;
    }
  }

  /** Outside the picture, the nearest pixel of its edge. */
  at(x: number, y: number): number {
    const { width, height } = this;
    return this.values[Math.min(Math.max(y, 0), height - 1) * width + Math.min(Math.max(x, 0), width - 1)];
  }

  /** Outside the picture it repeats, as a texture does. */
  tiled(x: number, y: number): number {
    const { width, height } = this;
    return this.values[((y + height) % height) * width + ((x + width) % width)];
  }

  /** Outside the picture, 0. */
  within(x: number, y: number): number {
    return x < 0 || y < 0 || x >= this.width || y >= this.height ? 0 : this.values[y * this.width + x];
  }

  set(x: number, y: number, value: number): void {
    this.values[y * this.width + x] = value;
  }

  get mean(): number {
    return meanOf(this.values);
  }

  map(change: (value: number, x: number, y: number) => number | boolean): Plane {
    return new Plane(this, (x, y) => change(this.values[y * this.width + x], x, y));
  }

  /** A bit a pixel, row by row. Bit 7 is leftmost, and each row starts a new byte. */
  toBytes(): Uint8Array {
    const rowBytes = Math.ceil(this.width / 8);
    const bytes = new Uint8Array(rowBytes * this.height);
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) bytes[y * rowBytes + (x >> 3)] |= this.at(x, y) << (7 - (x & 7));
    }
    return bytes;
  }

  /** The mean of the nine pixels centred on each. */
  blurred(): Plane {
    const across = this.map((value, x, y) => this.at(x - 1, y) + value + this.at(x + 1, y));
    return across.map((value, x, y) => (across.at(x, y - 1) + value + across.at(x, y + 1)) / 9);
  }

  /** The median of the square within `reach` of each pixel. It removes grain and thin lines, and keeps edges sharp. */
  median(reach: number): Plane {
    const side = 2 * reach + 1;
    const window = new Float32Array(side * side);
    return this.map((_, x, y) => {
      for (let row = 0; row < side; row++) {
        for (let column = 0; column < side; column++)
          window[row * side + column] = this.at(x - reach + column, y - reach + row);
      }
      return middleOf(window);
    });
  }

  /** The mean of each block. `size` divides this plane's. */
  shrunk(size: Size): Plane {
    const [across, down] = [this.width / size.width, this.height / size.height];
    return new Plane(size, (x, y) => {
      let sum = 0;
      for (let row = 0; row < down; row++) {
        for (let column = 0; column < across; column++) sum += this.at(x * across + column, y * down + row);
      }
      return sum / (across * down);
    });
  }

  /** A shape, spread by a pixel. */
  grown(): Plane {
    return this.map((value, x, y) => value || this.#countBeside(x, y) > 0);
  }

  /** A shape's outermost pixels. */
  outline(): Plane {
    return this.map((value, x, y) => value && this.#countBeside(x, y) < BESIDE.length);
  }

  /** The picture's outermost pixels. */
  border(): Plane {
    return this.map((_, x, y) => x === 0 || y === 0 || x === this.width - 1 || y === this.height - 1);
  }

  /** A shape's separate parts, each as indices into `values`. */
  parts(): number[][] {
    const left = this.map((value) => value);
    const parts: number[][] = [];
    for (let seed = 0; seed < left.values.length; seed++) {
      if (!left.values[seed]) continue;
      const part = [seed];
      left.values[seed] = 0;
      for (const at of part) {
        for (const [dx, dy] of BESIDE) {
          const [x, y] = [(at % this.width) + dx, Math.floor(at / this.width) + dy];
          if (!left.within(x, y)) continue;
          left.set(x, y, 0);
          part.push(y * this.width + x);
        }
      }
      parts.push(part);
    }
    return parts;
  }

  /** The shape with only the parts that pass a test. */
  keeping(isKept: (part: number[]) => boolean): Plane {
    const kept = new Plane(this);
    for (const at of this.parts().filter(isKept).flat()) kept.values[at] = 1;
    return kept;
  }

  #countBeside(x: number, y: number): number {
    let count = 0;
    for (const offset of BESIDE) if (this.within(x + offset[0], y + offset[1])) count++;
    return count;
  }
}

/** Art for the LCD. Both planes hold 1 and 0. */
export interface Drawing {
  /** 1 is dark. */
  ink: Plane;
  /** 1 where the drawing covers what is behind it. */
  mask: Plane;
}

export function square(side: number): Size {
  return { width: side, height: side };
}

export function meanOf(values: Float32Array): number {
  let sum = 0;
  for (const value of values) sum += value;
  return sum / Math.max(values.length, 1);
}

/** The median of a few values, which it sorts. For so few, insertion is quicker than a call to `sort`. */
export function middleOf(values: Float32Array): number {
  for (let next = 1; next < values.length; next++) {
    const value = values[next];
    let at = next;
    for (; at > 0 && values[at - 1] > value; at--) values[at] = values[at - 1];
    values[at] = value;
  }
  return values[values.length >> 1];
}

/** The value that this share of the values lie below. */
export function quantile(values: Float32Array, share: number): number {
  return values.toSorted()[Math.floor(values.length * share)] ?? 0;
}
