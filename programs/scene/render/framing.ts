// The camera of a scene that has none: in front, a little above and to the right, with every object in view.

import { tan } from "../geometry/angles.ts";
import { BOX } from "../geometry/hierarchy.ts";
import { add, dot, perAxis, subtract, times, type Vec3 } from "../geometry/vector.ts";
import { type Camera, Shape } from "../rom.ts";
import type { Stage } from "../world/stage.ts";
import type { Display } from "./lens.ts";
import { cameraAxes } from "./renderer.ts";

const VIEW = { yaw: 25, pitch: -20, fov: 50 };
/** The share of the screen's width or height that the objects' box may fill. */
const FILL = 0.92;

export function startingCamera(stage: Stage, { width, height, pixelAspect }: Display): Camera {
  if (stage.scene.camera) return stage.scene.camera;
  const [least, most] = boundsOfShapes(stage.shapes, stage.boxes);
  const centre = times(add(least, most), 0.5);
  const [right, up, back] = cameraAxes(VIEW);
  const acrossSlope = FILL * tan(VIEW.fov / 2);
  const upSlope = (acrossSlope * height * pixelAspect) / width;
  let distance = 0;
  for (let corner = 0; corner < 8; corner++) {
    const offset = subtract(
      perAxis((axis) => ((corner >> axis) & 1 ? most : least)[axis]),
      centre,
    );
    const needed = Math.max(Math.abs(dot(offset, right)) / acrossSlope, Math.abs(dot(offset, up)) / upSlope);
    distance = Math.max(distance, needed + dot(offset, back));
  }
  return { ...VIEW, position: add(centre, times(back, distance)) };
}

/** The least and greatest corners of the box round all that is drawn, or of a cube if nothing is. */
export function boundsOfShapes(shapes: Uint8Array, boxes: Float32Array): [Vec3, Vec3] {
  const drawn = [...shapes.keys()].filter((object) => shapes[object] !== Shape.none);
  const extreme = (side: number, pick: (a: number, b: number) => number): number =>
    drawn.map((object) => boxes[object * BOX + side]).reduce((a, b) => pick(a, b));
  if (drawn.length === 0) return [perAxis(() => -1), perAxis(() => 1)];
  return [perAxis((axis) => extreme(axis, Math.min)), perAxis((axis) => extreme(axis + 3, Math.max))];
}
