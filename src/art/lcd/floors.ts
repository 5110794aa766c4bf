// A 3D level's floors and ceilings, at 8x8. They are kept faint: just enough to show depth and movement.

import { once } from "../../common/memo.ts";
import type { Image } from "../image.ts";
import { byPixels } from "./by-pixels.ts";
import { type Colour, ColourPlanes, distance } from "./colours.ts";
import { asDrawn } from "./drawn.ts";
import { LIGHT_PATTERNS } from "./patterns.ts";
import { Plane, square } from "./plane.ts";
import { findStrokes, LEVEL, UPRIGHT } from "./strokes.ts";

export interface Floor {
  texture: Image;
  /** The author's own art for the LCD. */
  lcd?: Image;
  /** Whether it is the level's commonest floor or ceiling, which gets no pattern. */
  isCommonest?: boolean;
}

const SIZE = square(8);
/** Lines are found at this many times the size. */
const FINER = 4;
/** A floor this far in colour from the commonest gets a pattern. */
const OTHER_COLOUR = 40;

const sketchFloor = byPixels((texture) => {
  const { mean, light } = new ColourPlanes(texture, square(SIZE.width * FINER));
  return { colour: mean, joints: once(() => traceJoints(light)) };
});

export function traceFloors(floors: Floor[]): Plane[] {
  const sketches = floors.map(({ texture }) => sketchFloor(texture));
  const known: { colour: Colour; pattern?: Plane }[] = floors.flatMap(({ isCommonest }, index) =>
    isCommonest ? { colour: sketches[index].colour } : [],
  );
  const patterns = LIGHT_PATTERNS.filter(({ ink }) => ink.mean > 0.15);
  return floors.map(({ lcd }, index) => {
    if (lcd) return asDrawn(lcd, SIZE).ink;
    const { colour, joints } = sketches[index];
    let like = known.find((other) => distance(other.colour, colour) < OTHER_COLOUR);
    if (!like) {
      like = { colour, pattern: patterns[known.length % patterns.length].ink };
      known.push(like);
    }
    return like.pattern ?? joints().map((ink) => ink);
  });
}

/** The one boldest line each way, or else the darkest spot. */
function traceJoints(light: Plane): Plane {
  const strokes = findStrokes(light).filter(({ texels }) => texels.length >= light.width * 0.7);
  const [row, column] = [LEVEL, UPRIGHT].map((way) => strokes.find(({ along }) => along === way)?.texels[0]);
  if (row || column) {
    const isOn = (place: number, line = -FINER): boolean => place === Math.floor(line / FINER);
    return new Plane(SIZE, (x, y) => isOn(x, column?.[0]) || isOn(y, row?.[1]));
  }
  const tones = light.shrunk(SIZE);
  const darkest = tones.values.indexOf(Math.min(...tones.values));
  const isPlain = tones.mean - tones.values[darkest] < 1;
  return new Plane(SIZE, (x, y) => !isPlain && y * SIZE.width + x === darkest);
}
