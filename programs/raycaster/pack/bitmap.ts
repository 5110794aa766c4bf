// Small square pictures of one number a texel: brightness, or 1 and 0 for ink and paper.

import { type Image, luminance, OPAQUE_FROM, resize } from "retrocast/pack";

export class Bitmap {
  readonly side: number;
  readonly values: number[];

  constructor(side: number, valueAt: (x: number, y: number) => number | boolean) {
    this.side = side;
    this.values = Array.from({ length: side * side }, (_, at) => Number(valueAt(at % side, Math.floor(at / side))));
  }

  /** Wraps round, as a texture does. */
  at(x: number, y: number): number {
    const { side } = this;
    return this.values[((y + side) % side) * side + ((x + side) % side)];
  }

  /** 0 outside. */
  within(x: number, y: number): number {
    return x < 0 || y < 0 || x >= this.side || y >= this.side ? 0 : this.at(x, y);
  }

  /** The sum of the nine texels centred on one. */
  around(x: number, y: number): number {
    return [-1, 0, 1].reduce(
      (sum, dy) => sum + this.within(x - 1, y + dy) + this.within(x, y + dy) + this.within(x + 1, y + dy),
      0,
    );
  }

  /** Ink spread by a texel on all sides. */
  widened(): Bitmap {
    return new Bitmap(this.side, (x, y) => this.around(x, y) > 0);
  }

  /** Ink worn away by a texel on all sides. */
  narrowed(): Bitmap {
    return new Bitmap(this.side, (x, y) => this.around(x, y) === 9);
  }

  get mean(): number {
    return this.values.reduce((sum, value) => sum + value, 0) / this.values.length;
  }

  /** Takes the texel at the middle of each block. */
  shrunk(side: number): Bitmap {
    const scale = this.side / side;
    return new Bitmap(side, (x, y) => this.at(Math.floor((x + 0.5) * scale), Math.floor((y + 0.5) * scale)));
  }

  transposed(): Bitmap {
    return new Bitmap(this.side, (x, y) => this.at(y, x));
  }

  /** A number for each column, with its top in bit 0. */
  columns(): number[] {
    const indices = Array.from({ length: this.side }, (_, index) => index);
    return indices.map((x) => indices.reduce((bits, y) => bits + this.at(x, y) * 2 ** y, 0));
  }
}

/** Brightness from 0 to 255. A clear pixel counts as white. */
export function tonesOf(image: Image, side: number): Bitmap {
  const { rgba } = resize(image, side, side);
  return new Bitmap(side, (x, y) => {
    const at = (y * side + x) * 4;
    return rgba[at + 3] === 0 ? 255 : luminance(rgba[at], rgba[at + 1], rgba[at + 2]);
  });
}

/** 1 where at least `least` of a texel's 255 is covered. */
export function coverOf(image: Image, side: number, least = OPAQUE_FROM): Bitmap {
  const { rgba } = resize(image, side, side);
  return new Bitmap(side, (x, y) => rgba[(y * side + x) * 4 + 3] >= least);
}
