// A ray a pixel, followed through transparent surfaces and the sky until something opaque stops it.

import { type Axes, along, axesOf } from "../geometry/angles.ts";
import { add, times } from "../geometry/vector.ts";
import { type Camera, type Memory, Shape } from "../rom.ts";
import type { Stage } from "../world/stage.ts";
import { Caster } from "./caster.ts";
import type { Lens } from "./lens.ts";
import { Lighting } from "./lighting.ts";
import { NOTHING, Ray } from "./ray.ts";
import { Surface } from "./surface.ts";

const VIEW = 12;
const EYE = 0;
const SKY = VIEW;

/** A camera's right, up and backward directions. */
export function cameraAxes({ pitch, yaw }: Pick<Camera, "pitch" | "yaw">): Axes {
  return axesOf([pitch, yaw, 0]);
}

export class Renderer {
  /** Intersection tests since `begin`. */
  tests = 0;

  private readonly stage: Stage;
  private readonly caster: Caster;
  private readonly surface: Surface;
  private readonly lighting: Lighting;
  private readonly ray = new Ray();
  /** The eye and then the sky camera, each as a position and its right, up and backward directions. */
  private readonly views: Float64Array;
  private hasSky = false;
  private firstObject = NOTHING;

  constructor(stage: Stage, memory: Memory, useHierarchy = true) {
    this.stage = stage;
    this.caster = new Caster(stage, memory, useHierarchy);
    this.surface = new Surface(stage);
    this.lighting = new Lighting(stage, memory);
    this.views = memory.f64(2 * VIEW);
  }

  /** Starts a picture of the stage as it now stands. */
  begin(camera: Camera): void {
    const { stage } = this;
    const axes = cameraAxes(camera);
    this.views.set([camera.position, ...axes].flat(), EYE);
    const sky = stage.scene.skyCameras.find(({ object }) => stage.isVisible(object));
    if (sky) {
      const turned = axesOf(stage.rotation(sky.object));
      const position = add(stage.position(sky.object), along(turned, times(camera.position, sky.parallax)));
      this.views.set([position, ...axes.map((axis) => along(turned, axis))].flat(), SKY);
    }
    this.hasSky = sky !== undefined;
    this.lighting.update();
    this.tests = 0;
  }

  /** Draws row `y` as 0xRRGGBB. `objects`, if given, gets the first object that each pixel's ray met. */
  drawRow(lens: Lens, y: number, pixels: Uint32Array, objects?: Int32Array): void {
    this.surface.pixelWidth = lens.pixelWidth;
    for (let x = 0; x < lens.columns.length; x++) {
      this.ray.tests = 0;
      pixels[x] = this.trace(lens, x, y);
      this.tests += this.ray.tests;
      if (objects) objects[x] = this.firstObject;
    }
  }

  private aim(view: number, lens: Lens, x: number, y: number): void {
    const { ray, views } = this;
    const right = lens.columns[x];
    const up = lens.rows[y];
    ray.x = views[view];
    ray.y = views[view + 1];
    ray.z = views[view + 2];
    ray.dx = right * views[view + 3] + up * views[view + 6] - views[view + 9];
    ray.dy = right * views[view + 4] + up * views[view + 7] - views[view + 10];
    ray.dz = right * views[view + 5] + up * views[view + 8] - views[view + 11];
    ray.near = 0;
    ray.far = Number.POSITIVE_INFINITY;
  }

  private trace(lens: Lens, x: number, y: number): number {
    const { ray, surface, stage } = this;
    let red = 0;
    let green = 0;
    let blue = 0;
    let skyIsLeft = this.hasSky;
    this.aim(EYE, lens, x, y);
    for (let layer = 0; ; layer++) {
      this.caster.cast(ray);
      if (layer === 0) this.firstObject = ray.object;
      if (ray.object === NOTHING || stage.shapes[ray.object] === Shape.portal) break;

      const material = surface.read(ray);
      if (material.sky) {
        if (!skyIsLeft) break;
        skyIsLeft = false;
        this.aim(SKY, lens, x, y);
      } else if (surface.alpha < 255) {
        const share = surface.alpha / 255;
        red += surface.red * share;
        green += surface.green * share;
        blue += surface.blue * share;
        ray.pass();
      } else {
        if (!material.glow) this.lighting.apply(ray, surface);
        return toPixel(red + surface.red, green + surface.green, blue + surface.blue);
      }
    }
    const { background } = stage.scene;
    return toPixel(red + (background >> 16), green + ((background >> 8) & 255), blue + (background & 255));
  }
}

function toPixel(red: number, green: number, blue: number): number {
  return (Math.min(red + 0.5, 255) << 16) | (Math.min(green + 0.5, 255) << 8) | Math.min(blue + 0.5, 255);
}
