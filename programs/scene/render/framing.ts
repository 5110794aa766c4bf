// The camera of a scene that has none: in front, a little above and to the right, with every object in view.

import { tan } from "../geometry/angles.ts";
import { add, dot, perAxis, subtract, times, type Vec3 } from "../geometry/vector.ts";
import { type Camera, type SceneObject, Shape } from "../rom.ts";
import { reachOf, type Stage } from "../world/stage.ts";
import type { Display } from "./lens.ts";
import { cameraAxes } from "./renderer.ts";

const VIEW = { yaw: 25, pitch: -20, fov: 50 };
/** The share of the screen's width or height that the objects' box may fill. */
const FILL = 0.92;

export function startingCamera(stage: Stage, { width, height, pixelAspect }: Display): Camera {
  if (stage.scene.camera) return stage.scene.camera;
  const [least, most] = boundsOfShapes(stage.scene.objects);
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
export function boundsOfShapes(objects: readonly SceneObject[]): [Vec3, Vec3] {
  const corners = objects
    .filter(({ shape, visible }) => visible && shape !== Shape.none)
    .flatMap((object) => [subtract(object.position, reachOf(object)), add(object.position, reachOf(object))]);
  if (corners.length === 0) return [perAxis(() => -1), perAxis(() => 1)];
  const extreme = (pick: typeof Math.min): Vec3 => corners.reduce((a, b) => perAxis((axis) => pick(a[axis], b[axis])));
  return [extreme(Math.min), extreme(Math.max)];
}
