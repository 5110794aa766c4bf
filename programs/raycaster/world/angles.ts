// Angles are 16.16 degrees from 0 up to 360. Both machines read the same table, so their worlds agree to the bit.

import type { Alu } from "retrocast/guest";
import { ONE } from "../rom.ts";

const QUARTER_TURN = 90 * ONE;
const HALF_TURN = 180 * ONE;
const FULL_TURN = 360 * ONE;

/** `by` is less than a full turn, either way. */
export function turned(angle: number, by: number): number {
  const sum = angle + by;
  if (sum < 0) return sum + FULL_TURN;
  return sum >= FULL_TURN ? sum - FULL_TURN : sum;
}

/** In 16.16, interpolated between whole degrees. */
export function sine(alu: Alu, sines: Int32Array, angle: number): number {
  if (angle >= HALF_TURN) return -sine(alu, sines, angle - HALF_TURN) | 0;
  const acute = angle > QUARTER_TURN ? HALF_TURN - angle : angle;
  const degree = acute >> 16;
  return sines[degree] + alu.mul16(sines[degree + 1] - sines[degree], (acute & 0xffff) >> 1, 15);
}

export function cosine(alu: Alu, sines: Int32Array, angle: number): number {
  return sine(alu, sines, turned(angle, QUARTER_TURN));
}
