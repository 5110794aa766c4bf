// Colour as the converter measures it. There is only arithmetic and square roots, which every computer rounds alike.

import type { Size } from "../../../machines/parts/picture.ts";
import { type Image, luminance, resize } from "../image.ts";
import { Plane, quantile } from "./plane.ts";

/** Lightness from 0 to 255, and two axes of hue. A distance of 10 is just noticeable, and one of 60 is glaring. */
export type Colour = readonly [light: number, red: number, yellow: number];

/** Spreads the dark values, so that a dim dungeon has as much contrast as it seems to have. */
const LIFTED = Float32Array.from({ length: 256 }, (_, value) => (value + Math.sqrt(value * 255)) / 2);
const HUE_WEIGHT = 0.7;
const NEAR = 60;
const SAMPLE_STEP = 13;

/** How far a colour is in hue from another, or from that colour lit as brightly as itself. */
export function hueDistance([light, red, yellow]: Colour, base: Colour): number {
  const from = (scale: number): number => distance([0, red, yellow], [0, base[1] * scale, base[2] * scale]);
  return Math.min(from(1), from(Math.min((light + 1) / (base[0] + 1), 2)));
}

export function distance(a: Colour, b: Colour): number {
  const light = a[0] - b[0];
  const red = a[1] - b[1];
  const yellow = a[2] - b[2];
  return Math.sqrt(light * light + red * red + yellow * yellow);
}

/** An image at some size, as a plane for each axis of `Colour`. */
export class ColourPlanes {
  readonly light: Plane;
  readonly red: Plane;
  readonly yellow: Plane;
  /** From 0 to 255. */
  readonly alpha: Plane;

  constructor(image: Image, size: Size) {
    const { rgba } = resize(image, size.width, size.height);
    [this.light, this.red, this.yellow, this.alpha] = [0, 1, 2, 3].map(() => new Plane(size));
    for (let pixel = 0, at = 0; at < rgba.length; pixel++, at += 4) {
      const [red, green, blue] = [LIFTED[rgba[at]], LIFTED[rgba[at + 1]], LIFTED[rgba[at + 2]]];
      this.light.values[pixel] = luminance(red, green, blue);
      this.red.values[pixel] = (red - green) * HUE_WEIGHT;
      this.yellow.values[pixel] = ((red + green) / 2 - blue) * HUE_WEIGHT;
      this.alpha.values[pixel] = rgba[at + 3];
    }
  }

  at(x: number, y: number): Colour {
    return [this.light.at(x, y), this.red.at(x, y), this.yellow.at(x, y)];
  }

  atIndex(at: number): Colour {
    return [this.light.values[at], this.red.values[at], this.yellow.values[at]];
  }

  get mean(): Colour {
    return [this.light.mean, this.red.mean, this.yellow.mean];
  }

  /** Lightness, raised by the strength of the hue: glowing cracks and deep blue bricks are dark, but do not look it. */
  get brightness(): Plane {
    return this.light.map((light, x, y) => light + distance(this.at(x, y), [light, 0, 0]) / 2);
  }

  /** Some of the pixels. The step between them is a prime, so they fall on every row and column. */
  get sample(): Colour[] {
    const length = Math.ceil(this.light.values.length / SAMPLE_STEP);
    return Array.from({ length }, (_, index) => this.atIndex(index * SAMPLE_STEP));
  }

  /** The colour that the most pixels are near to. */
  get commonest(): Colour {
    const { sample } = this;
    const support = sample.map((colour) =>
      sample.reduce((sum, other) => sum + Math.max(NEAR - distance(colour, other), 0), 0),
    );
    return sample[support.indexOf(Math.max(...support))];
  }

  /** The median of each axis, over the pixels of a shape. */
  usual(shape: Plane): Colour {
    const median = (axis: Plane): number => quantile(valuesIn(axis, shape), 0.5);
    return [median(this.light), median(this.red), median(this.yellow)];
  }
}

export function valuesIn(plane: Plane, shape: Plane): Float32Array {
  return plane.values.filter((_, at) => shape.values[at]);
}

/** Otsu's method: the least high value of the split that sets the two groups' means furthest apart for their sizes. */
export function splitPoint(values: Float32Array): number {
  const counts = new Uint32Array(256);
  for (const value of values) counts[Math.min(Math.floor(value), 255)]++;
  const total = counts.reduce((sum, count, value) => sum + count * value, 0);
  let [low, lowTotal, best, bestSpread] = [0, 0, 0, 0];
  for (const [value, count] of counts.entries()) {
    low += count;
    lowTotal += count * value;
    const high = values.length - low;
    if (low === 0 || high === 0) continue;
    const [lowMean, highMean] = [lowTotal / low, (total - lowTotal) / high];
    const spread = low * high * (highMean - lowMean) * (highMean - lowMean);
    if (spread > bestSpread) [best, bestSpread] = [(lowMean + highMean) / 2, spread];
  }
  return best;
}
