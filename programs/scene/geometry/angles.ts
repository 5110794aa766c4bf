// Trigonometry in degrees, and the axes that turning gives.

import type { Vec3 } from "./vector.ts";

/** Exact at every right angle, so that a box turned by one stays square to the axes. */
export function sin(degrees: number): number {
  const halfTurns = Math.round(degrees / 180);
  const reduced = (degrees - halfTurns * 180) * (halfTurns % 2 === 0 ? 1 : -1);
  return Math.sin(reduced * (Math.PI / 180));
}

export const cos = (degrees: number): number => sin(degrees + 90);
export const tan = (degrees: number): number => sin(degrees) / cos(degrees);

/** The directions that an object's own x, y and z take in the world. */
export type Axes = [Vec3, Vec3, Vec3];

/** After turning about x, then y, then z. */
export function axesOf(rotation: Vec3): Axes {
  const [sinX, sinY, sinZ] = rotation.map(sin);
  const [cosX, cosY, cosZ] = rotation.map(cos);
  return [
    [cosY * cosZ, cosY * sinZ, -sinY],
    [sinX * sinY * cosZ - cosX * sinZ, sinX * sinY * sinZ + cosX * cosZ, sinX * cosY],
    [cosX * sinY * cosZ + sinX * sinZ, cosX * sinY * sinZ - sinX * cosZ, cosX * cosY],
  ];
}

/** A camera's right, up and backward directions. */
export function cameraAxes({ pitch, yaw }: { pitch: number; yaw: number }): Axes {
  return axesOf([pitch, yaw, 0]);
}

/** The vector that has these parts along `axes`. */
export function along([x, y, z]: Axes, parts: Vec3): Vec3 {
  return [
    x[0] * parts[0] + y[0] * parts[1] + z[0] * parts[2],
    x[1] * parts[0] + y[1] * parts[1] + z[1] * parts[2],
    x[2] * parts[0] + y[2] * parts[1] + z[2] * parts[2],
  ];
}
