// A picture to draw pixel art on. Colours are 0xRRGGBB, and a new canvas is clear.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { PNG } from "pngjs";

/** A colour, or one for each pixel; `undefined` leaves a pixel as it was. */
export type Paint = number | ((x: number, y: number) => number | undefined);

export const CLEAR = -1;

export class Canvas {
  readonly width: number;
  readonly height: number;
  readonly #pixels: Int32Array;

  constructor(width: number, height = width) {
    this.width = width;
    this.height = height;
    this.#pixels = new Int32Array(width * height).fill(CLEAR);
  }

  get(x: number, y: number): number {
    return this.#holds(x, y) ? this.#pixels[y * this.width + x] : CLEAR;
  }

  set(x: number, y: number, paint: Paint): this {
    if (!this.#holds(x, y)) return this;
    this.#pixels[y * this.width + x] = (typeof paint === "number" ? paint : paint(x, y)) ?? this.get(x, y);
    return this;
  }

  fill(paint: Paint): this {
    return this.rect(0, 0, this.width, this.height, paint);
  }

  rect(left: number, top: number, width: number, height: number, paint: Paint): this {
    for (let y = top; y < top + height; y++) {
      for (let x = left; x < left + width; x++) this.set(x, y, paint);
    }
    return this;
  }

  /** Paints the pixels whose centres are inside. */
  ellipse(centreX: number, centreY: number, radiusX: number, radiusY: number, paint: Paint): this {
    return this.where((x, y) => Math.hypot((x + 0.5 - centreX) / radiusX, (y + 0.5 - centreY) / radiusY) <= 1, paint);
  }

  /** `corners` is x, y, x, y and so on. Paints the pixels whose centres are inside. */
  polygon(corners: readonly number[], paint: Paint): this {
    const edges = Array.from({ length: corners.length / 2 }, (_, edge) => {
      const [x0, y0, x1, y1] = [0, 1, 2, 3].map((offset) => corners[(2 * edge + offset) % corners.length]);
      return { x0, y0, x1, y1 };
    });
    return this.where((x, y) => {
      let inside = false;
      for (const { x0, y0, x1, y1 } of edges) {
        const spansRow = y0 > y + 0.5 !== y1 > y + 0.5;
        if (spansRow && x + 0.5 < x0 + ((y + 0.5 - y0) * (x1 - x0)) / (y1 - y0)) inside = !inside;
      }
      return inside;
    }, paint);
  }

  line(x0: number, y0: number, x1: number, y1: number, paint: Paint): this {
    const steps = Math.ceil(Math.max(Math.abs(x1 - x0), Math.abs(y1 - y0), 1));
    for (let step = 0; step <= steps; step++) {
      this.set(Math.round(x0 + ((x1 - x0) * step) / steps), Math.round(y0 + ((y1 - y0) * step) / steps), paint);
    }
    return this;
  }

  where(test: (x: number, y: number) => boolean, paint: Paint): this {
    return this.fill((x, y) => {
      if (!test(x, y)) return undefined;
      return typeof paint === "number" ? paint : paint(x, y);
    });
  }

  /** Draws a picture typed as rows of characters. Those that `colours` does not name are left alone. */
  stamp(left: number, top: number, rows: readonly string[], colours: Record<string, Paint>): this {
    for (const [y, row] of rows.entries()) {
      for (const [x, char] of [...row].entries()) {
        if (char in colours) this.set(left + x, top + y, colours[char]);
      }
    }
    return this;
  }

  /** Draws another canvas over this one, without its clear pixels. */
  paste(other: Canvas, left = 0, top = 0): this {
    return this.rect(left, top, other.width, other.height, (x, y) => {
      const colour = other.get(x - left, y - top);
      return colour === CLEAR ? undefined : colour;
    });
  }

  /** Paints the clear pixels that touch the drawing. */
  outline(paint: Paint): this {
    const before = new Canvas(this.width, this.height).paste(this);
    const isDrawn = (x: number, y: number): boolean => before.get(x, y) !== CLEAR;
    return this.where(
      (x, y) => !isDrawn(x, y) && (isDrawn(x - 1, y) || isDrawn(x + 1, y) || isDrawn(x, y - 1) || isDrawn(x, y + 1)),
      paint,
    );
  }

  save(file: string): void {
    const png = new PNG({ width: this.width, height: this.height });
    for (const [at, colour] of this.#pixels.entries()) {
      png.data.writeUInt32BE(colour === CLEAR ? 0 : colour * 256 + 255, at * 4);
    }
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, PNG.sync.write(png, { filterType: 0, deflateStrategy: 0 }));
  }

  #holds(x: number, y: number): boolean {
    return x >= 0 && x < this.width && y >= 0 && y < this.height;
  }
}
