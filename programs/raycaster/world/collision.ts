// The player and objects are squares of half a cell, and move along one axis at a time, which slides them along walls.

import { ONE } from "../rom.ts";
import type { Grid } from "./grid.ts";

export type Axis = 0 | 1;
export const AXES = [0, 1] as const;

export const RADIUS = ONE / 4;
export const NOTHING = -1;

/** The next cell along an axis, in `direction` 1 or -1. */
export function beside(cellX: number, cellY: number, axis: Axis, direction: number): [x: number, y: number] {
  return axis === 0 ? [cellX + direction, cellY] : [cellX, cellY + direction];
}

/** Whether the square centred on (x, y) has any part in a cell. */
export function overlapsCell(x: number, y: number, cellX: number, cellY: number): boolean {
  const reach = ONE / 2 + RADIUS;
  return Math.abs((cellX << 16) + ONE / 2 - x) < reach && Math.abs((cellY << 16) + ONE / 2 - y) < reach;
}

/** Whether a square that steps along one axis runs into another, `ahead` of it on that axis and `aside` on the other. */
export function runsInto(ahead: number, aside: number, step: number): boolean {
  const isApproaching = step > 0 ? ahead > 0 : step < 0 && ahead < 0;
  return isApproaching && Math.abs(aside) < 2 * RADIUS && Math.abs(ahead - step) < 2 * RADIUS;
}

/** The kind of the cell that stops a square from taking a step of at most RADIUS, or NOTHING. */
export function blockerOf(grid: Grid, axis: Axis, along: number, across: number, step: number): number {
  const kindAt = (onAxis: number, offAxis: number): number =>
    axis === 0 ? grid.kindAt(onAxis, offAxis) : grid.kindAt(offAxis, onAxis);
  const [here, lane] = [along >> 16, across >> 16];
  const next = (along + step + (step > 0 ? RADIUS - 1 : -RADIUS)) >> 16;
  if (step === 0 || next === here) return NOTHING;
  if (grid.blocks(kindAt(next, lane))) return kindAt(next, lane);

  // The square may reach into the lane beside its own. One that started too near a wall can still walk along it.
  const beside = (across & 0xffff) < ONE / 2 ? (across - RADIUS) >> 16 : (across + RADIUS - 1) >> 16;
  const clipsCorner = grid.blocks(kindAt(next, beside)) && !grid.blocks(kindAt(here, beside));
  return clipsCorner ? kindAt(next, beside) : NOTHING;
}

/** Where a square comes to rest when a cell blocks its step. It never goes backward. */
export function stopAtCell(along: number, step: number): number {
  const cell = along & ~0xffff;
  return step > 0 ? Math.max(along, cell + ONE - RADIUS) : Math.min(along, cell + RADIUS);
}
