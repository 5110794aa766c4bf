// Cuts a face into triangles that keep its winding.

import earcut from "earcut";

/** `vertices` are the face's corners as indices into `positions`. Returns three places in `vertices` a triangle. */
export function triangulate(positions: Float64Array, vertices: readonly number[]): number[] {
  const flat = flatten(positions, vertices);
  if (!isConvex(flat)) return keepWinding(flat, earcut(flat));
  const fan: number[] = [];
  for (let corner = 2; corner < vertices.length; corner++) fan.push(0, corner - 1, corner);
  return fan;
}

/** The face as x, y pairs running anticlockwise, seen along the largest axis of its normal (by Newell's method). */
function flatten(positions: Float64Array, vertices: readonly number[]): number[] {
  // Relative to the first corner, so that a face far from the origin keeps its precision.
  const part = (corner: number, axis: number): number =>
    positions[3 * vertices[corner % vertices.length] + (axis % 3)] - positions[3 * vertices[0] + (axis % 3)];
  let facing = 0;
  let largest = 0;
  for (let axis = 0; axis < 3; axis++) {
    let area = 0;
    for (let at = 1; at < vertices.length - 1; at++) {
      area += part(at, axis + 1) * part(at + 1, axis + 2) - part(at, axis + 2) * part(at + 1, axis + 1);
    }
    if (Math.abs(area) <= Math.abs(largest)) continue;
    facing = axis;
    largest = area;
  }
  const flat: number[] = [];
  for (let at = 0; at < vertices.length; at++)
    flat.push(part(at, facing + 1) * Math.sign(largest), part(at, facing + 2));
  return flat;
}

/** Positive where the way from `a` by `b` to `c` turns left. */
function turn(flat: readonly number[], a: number, b: number, c: number): number {
  return (
    (flat[2 * b] - flat[2 * a]) * (flat[2 * c + 1] - flat[2 * a + 1]) -
    (flat[2 * b + 1] - flat[2 * a + 1]) * (flat[2 * c] - flat[2 * a])
  );
}

function isConvex(flat: readonly number[]): boolean {
  const count = flat.length / 2;
  for (let at = 0; at < count; at++) {
    if (turn(flat, at, (at + 1) % count, (at + 2) % count) <= 0) return false;
  }
  return true;
}

function keepWinding(flat: readonly number[], triangles: number[]): number[] {
  for (let at = 0; at < triangles.length; at += 3) {
    const [a, b, c] = triangles.slice(at, at + 3);
    if (turn(flat, a, b, c) < 0) triangles.splice(at + 1, 2, c, b);
  }
  return triangles;
}
