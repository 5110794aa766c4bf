// Sprites drawn from solid models, so that every view and frame of a figure agrees with the rest. A model's x is to the
// right, y is up from the floor and z is toward the viewer, in 64ths of the picture's side.

import { Canvas } from "../canvas.ts";
import type { Ramp } from "../colour.ts";
import { BLACK, SHADOW, WHITE } from "../raycaster/ramps.ts";

export type Vector = readonly [x: number, y: number, z: number];

export interface Material {
  ramp: Ramp;
  tone: number;
  /** It gives light, so it is brightest where it faces the viewer. */
  glows?: boolean;
  /** On the LCD a part is dark unless it says otherwise. */
  isLight?: boolean;
}

export interface Part {
  material: Material;
  /** Where a level ray first meets the part: how far along, and the surface's normal there. */
  meet(from: Vector, along: Vector): { distance: number; normal: Vector } | undefined;
}

const SIDE = 64;
const LIGHT = unit([-0.5, 0.65, 0.6]);

export function ellipsoid(centre: Vector, radii: Vector, material: Material): Part {
  return {
    material,
    meet(from, along) {
      // Most rays pass above or below.
      if (Math.abs(from[1] - centre[1]) > radii[1]) return undefined;
      const start = divided([from[0] - centre[0], from[1] - centre[1], from[2] - centre[2]], radii);
      const step = divided(along, radii);
      const discriminant = dot(start, step) ** 2 - dot(step, step) * (dot(start, start) - 1);
      if (discriminant < 0) return undefined;
      const distance = (-dot(start, step) - Math.sqrt(discriminant)) / dot(step, step);
      return { distance, normal: unit(vector((axis) => (start[axis] + distance * step[axis]) / radii[axis])) };
    },
  };
}

export function sphere(centre: Vector, radius: number, material: Material): Part {
  return ellipsoid(centre, [radius, radius, radius], material);
}

/** `half` is half its size along each axis. */
export function box(centre: Vector, half: Vector, material: Material): Part {
  return {
    material,
    meet(from, along) {
      const middle = vector((axis) => (centre[axis] - from[axis]) / (along[axis] || 1e-9));
      const reach = vector((axis) => half[axis] / Math.abs(along[axis] || 1e-9));
      const enters = vector((axis) => middle[axis] - reach[axis]);
      const distance = Math.max(...enters);
      if (distance > Math.min(...vector((axis) => middle[axis] + reach[axis]))) return undefined;
      // The normal leans outward near the edges, which bevels them.
      const offset = vector((axis) => from[axis] + distance * along[axis] - centre[axis]);
      return {
        distance,
        normal: unit(
          vector((axis) => Math.sign(offset[axis]) * Math.max(Math.abs(offset[axis]) - half[axis] + 1.4, 0)),
        ),
      };
    },
  };
}

/** A rod with round ends, made of spheres. */
export function rod(from: Vector, to: Vector, radius: number, material: Material): Part[] {
  const steps = Math.ceil(Math.hypot(...vector((axis) => to[axis] - from[axis])));
  return Array.from({ length: steps + 1 }, (_, step) =>
    sphere(
      vector((axis) => from[axis] + ((to[axis] - from[axis]) * step) / steps),
      radius,
      material,
    ),
  );
}

/** A model in colour, turned `view` eighths toward the viewer's left. */
export function inColour(parts: Part[], view = 0): Canvas {
  return render(parts, view, SIDE, ({ ramp, tone, glows }, normal) => {
    if (glows) return ramp(tone + 0.45 * (normal[2] - 0.75));
    const light = dot(normal, LIGHT);
    return ramp(tone + 0.34 * (light - 0.5) + 0.3 * Math.max(light, 0) ** 14);
  }).outline(SHADOW);
}

/** The same for the LCD: a dark figure, with a light rim that parts it from the lines of the walls. */
export function inBlackAndWhite(parts: Part[], view = 0): Canvas {
  return render(parts, view, SIDE / 2, ({ isLight }) => (isLight ? WHITE : BLACK))
    .outline(WHITE)
    .outline(WHITE);
}

/** Pictures of one size, as rows of columns. */
export function sheet(rows: Canvas[][]): Canvas {
  const { width, height } = rows[0][0];
  const whole = new Canvas(width * rows[0].length, height * rows.length);
  for (const [y, row] of rows.entries())
    for (const [x, cell] of row.entries()) whole.paste(cell, x * width, y * height);
  return whole;
}

function render(
  parts: Part[],
  view: number,
  side: number,
  shade: (material: Material, normal: Vector) => number,
): Canvas {
  const angle = (view * Math.PI) / 4;
  const along = turned([0, 0, -1], -angle);
  return new Canvas(side).fill((x, y) => {
    const from = turned([((x + 0.5) * SIDE) / side - SIDE / 2, SIDE - ((y + 0.5) * SIDE) / side, SIDE], -angle);
    let [nearest, colour] = [Infinity, undefined as number | undefined];
    for (const { material, meet } of parts) {
      const met = meet(from, along);
      if (met && met.distance < nearest) [nearest, colour] = [met.distance, shade(material, turned(met.normal, angle))];
    }
    return colour;
  });
}

function turned([x, y, z]: Vector, angle: number): Vector {
  return [x * Math.cos(angle) - z * Math.sin(angle), y, x * Math.sin(angle) + z * Math.cos(angle)];
}

function vector(of: (axis: number) => number): Vector {
  return [of(0), of(1), of(2)];
}

function divided(a: Vector, b: Vector): Vector {
  return [a[0] / b[0], a[1] / b[1], a[2] / b[2]];
}

function dot(a: Vector, b: Vector): number {
  return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
}

function unit(of: Vector): Vector {
  const length = Math.sqrt(dot(of, of));
  return vector((axis) => of[axis] / length);
}
