// Surfaces that tile: masonry, rubble, planks and what grows on them.

import { remember } from "../../../src/common/memo.ts";
import type { Canvas } from "../canvas.ts";
import type { Ramp } from "../colour.ts";
import { hash, noise, seeded, wrap } from "../random.ts";
import { blank, grain, SIDE, tint } from "./drawing.ts";
import { MOSS, SHADOW } from "./ramps.ts";

/** A row of blocks: its height, and the x of each upright joint. */
export type Course = readonly [height: number, joints: readonly number[]];

interface StoneStyle {
  seed: number;
  tone: number;
  /** How much lighter and darker the bevelled edges are. Floors take little, or they shimmer in the distance. */
  relief: number;
  /** The width of the bevel, in pixels. */
  bevel: number;
}

export function masonry(ramp: Ramp, courses: readonly Course[], { seed, tone, relief, bevel }: StoneStyle): Canvas {
  const canvas = blank();
  const [rough, chips] = [grain(seed), noise(seed + 7, SIDE, 16)];
  let top = 0;
  for (const [height, joints] of courses) {
    for (const [index, left] of joints.entries()) {
      const width = wrap(joints[(index + 1) % joints.length] - left - 1, SIDE) + 1;
      const ownTone = tone + 0.16 * (hash(left, top, seed) - 0.5);
      const toneAt = (x: number, y: number): number => {
        const [u, v] = [wrap(x - left, SIDE), y - top];
        const [toSide, toBed] = [Math.min(u + 1, width - 1 - u), Math.min(v + 1, height - 1 - v)];
        const worn = bevel > 1 ? Number(toSide + toBed < 3) + Number(chips(x, y) > 0.62) : 0;
        const depth = Math.min(toSide, toBed) - worn;
        if (depth <= 0) return tone - 1.7 * relief + 0.05 * rough(x, y);
        const isLit = toSide < toBed ? u < width / 2 : v < height / 2;
        const edge = depth <= bevel ? ((isLit ? 1 : -0.85) * relief) / depth : 0;
        const pits = rough(x, y) - rough(x - 1, y - 1);
        return ownTone + edge + 0.08 * rough(x, y) + relief * (0.22 * pits - (0.3 * v) / height + 0.15);
      };
      for (let u = 0; u < width; u++) {
        canvas.rect(wrap(left + u, SIDE), top, 1, height, (x, y) => ramp(toneAt(x, y)));
      }
    }
    top += height;
  }
  return canvas;
}

/** Rounded stones, `across` by `down` of them: each pixel belongs to the nearest of some scattered points. */
export function rubble(ramp: Ramp, across: number, down: number, { seed, tone, relief, bevel }: StoneStyle): Canvas {
  const rough = grain(seed);
  const stoneNear = (column: number, row: number) => {
    const chance = (which: number): number => hash(wrap(column, across), wrap(row, down), seed + which);
    const x = ((column + (row & 1) / 2 + 0.6 * chance(0)) * SIDE) / across;
    return { x, y: ((row + 0.2 + 0.6 * chance(1)) * SIDE) / down, tone: tone + 0.2 * (chance(2) - 0.5) };
  };
  const stonesByCell = new Map<number, { x: number; y: number; tone: number }[]>();
  const surface = (x: number, y: number): { height: number; tone: number } => {
    const [column, row] = [Math.floor((x * across) / SIDE), Math.floor((y * down) / SIDE)];
    const stones = remember(stonesByCell, row * SIDE + column, () =>
      Array.from({ length: 25 }, (_, n) => stoneNear(column + (n % 5) - 2, row + Math.floor(n / 5) - 2)),
    );
    let first = { tone, distance: Infinity };
    let second = first;
    for (const stone of stones) {
      const distance = Math.hypot(stone.x - x, ((stone.y - y) * down) / across);
      if (distance < first.distance) [first, second] = [{ tone: stone.tone, distance }, first];
      else if (distance < second.distance) second = { tone: stone.tone, distance };
    }
    return { height: Math.tanh((second.distance - first.distance) / (2 * bevel)), tone: first.tone };
  };
  return blank().fill((x, y) => {
    const here = surface(x, y);
    const slope = surface(x + 0.5, y + 0.8).height - surface(x - 0.5, y - 0.8).height;
    return ramp(here.tone + relief * (1.9 * slope + 1.5 * (here.height - 0.85)) + 0.08 * rough(x, y));
  });
}

/** Upright boards with grain and a knot each. */
export function planks(ramp: Ramp, width: number, seed: number, tone: number): Canvas {
  const [drift, fibres] = [noise(seed, SIDE, 8, 2), noise(seed + 1, SIDE, 64, 5)];
  return blank().fill((x, y) => {
    const [board, u] = [Math.floor(x / width), x % width];
    if (u === width - 1) return ramp(tone - 0.34);
    const knotY = 8 + 48 * hash(board, 1, seed);
    const knot = Math.exp(-(((u - width / 2 + 1) / 2) ** 2) - ((y - knotY) / 3.5) ** 2) * Number(board % 3 === 1);
    const rings = Math.sin(x * 1.9 + 4 * drift(x + board * 17, y) + 5 * knot);
    const edge = u === 0 ? 0.12 : u === width - 2 ? -0.07 : 0;
    return ramp(tone + 0.14 * (hash(board, 0, seed) - 0.5) + 0.04 * rings + 0.06 * fibres(x, y) + edge - 0.25 * knot);
  });
}

/** The same picture with x and y swapped, which keeps the light at the top left. */
export function sideways(canvas: Canvas): Canvas {
  return blank().fill((x, y) => canvas.get(y, x));
}

export function crack(canvas: Canvas, startX: number, startY: number, length: number): Canvas {
  const chance = seeded(startX * SIDE + startY);
  for (let y = startY, x = startX; y < startY + length; y++, x += Math.round(chance() * 2 - 0.8)) {
    canvas.set(x, y, tint(canvas, SHADOW, 0.6)).set(x + 1, y, tint(canvas, 0xffffff, 0.15));
  }
  return canvas;
}

/** Moss climbs from the floor, hangs from the top and takes to the dark joints first. */
export function mossy(canvas: Canvas, seed: number): Canvas {
  const [patches, strands] = [noise(seed, SIDE, 4), noise(seed + 1, SIDE, 32, 8)];
  return canvas.fill((x, y) => {
    const lightness = ((canvas.get(x, y) >> 8) & 255) / 255;
    const damp = 2.2 * (y / SIDE - 0.42) ** 2 + 0.45 * patches(x, y) + 0.25 * strands(x, y) - 0.7 * lightness;
    return damp > 0 ? MOSS(0.12 + 0.85 * lightness + 0.22 * (hash(x, y, seed) - 0.4)) : undefined;
  });
}
