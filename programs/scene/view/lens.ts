// Which way each pixel looks. Its ray is forward + columns[x] × right + rows[y] × up.

import { tan } from "../geometry/angles.ts";
import { clamp } from "../geometry/vector.ts";
import type { Memory } from "../rom.ts";

export const PROJECTIONS = ["flat", "angle"] as const;
export type Projection = (typeof PROJECTIONS)[number];

export interface Display {
  width: number;
  height: number;
  /** A pixel's height over its width. */
  pixelAspect: number;
}

export interface Lens {
  columns: Float64Array;
  rows: Float64Array;
  /** How wide the middle pixel is, one unit from the eye. */
  pixelWidth: number;
}

/** No pixel of the angle projection looks sideways or behind, however tall the screen. */
const WIDEST_ANGLE = 89.9;

export function makeLens(
  memory: Memory,
  { width, height, pixelAspect }: Display,
  fov: number,
  projection: Projection = "flat",
): Lens {
  const flatStep = (2 * tan(fov / 2)) / width;
  const slope = (pixels: number): number =>
    projection === "flat" ? pixels * flatStep : tan(clamp((pixels * fov) / width, -WIDEST_ANGLE, WIDEST_ANGLE));
  const columns = memory.f64(width);
  const rows = memory.f64(height);
  for (let x = 0; x < width; x++) columns[x] = slope(x + 0.5 - width / 2);
  for (let y = 0; y < height; y++) rows[y] = slope((height / 2 - y - 0.5) * pixelAspect);
  return { columns, rows, pixelWidth: 2 * slope(0.5) };
}
