// The large shapes on a wall: an emblem, a sign, a window.

import type { Size } from "../../../machines/parts/picture.ts";
import { type Colour, type ColourPlanes, distance, hueDistance, splitPoint } from "./colours.ts";
import { findFadedEmblem } from "./faded-emblem.ts";
import { type Drawing, Plane, quantile } from "./plane.ts";

/** How far from the wall's usual colour a shape is, at least. */
const LEAST_CONTRAST = 34;
const HUE_WEIGHT = 1.4;
/** A shape of thin lines must be this many times further from it. */
const VIVID = 1.25;
/** The smallest shape, as a share of the wall. */
const LEAST_AREA = 0.012;
/** A shape's thin parts, such as the points of a star, reach this many texels from its broad ones. */
const THIN_REACH = 5;
/** Thin marks on this share of a wall are its joints, and so is whatever is this near to them in colour. */
const JOINTS = { share: 0.04, within: 20 };
/** Inside a shape, a mark this far from it in hue is left light. */
const OTHER_HUE = 70;
/** A light shape with this share of dark marks in it is a sign, and is drawn as paper. */
const MARKS = { least: 0.06, most: 0.45 };

/** Its outline is less than this share of it. With more, it is a letter and its marks are the holes. */
const BOARD_RIM = 0.22;
/** The cover that makes a shrunk texel part of a shape: just under half, which keeps thin parts. */
const HALF = 0.4;

export class Emblem {
  /** The colour of the wall around it. */
  readonly background: Colour;
  readonly #shape: Plane;
  /** Which of its texels are ink. */
  readonly #ink: Plane;

  constructor(colours: ColourPlanes) {
    const background = colours.commonest;
    // A change of hue counts for more than one of light, which on a rough wall may be only relief.
    const relief = quantile(colours.light.map((light) => Math.abs(light - background[0])).values, 0.4);
    const lightWeight = Math.min(0.9, 0.55 + 1 / (relief + 1), 14 / (relief + 1));
    const oddness = colours.light.map((light, x, y) =>
      Math.max(Math.abs(light - background[0]) * lightWeight, hueDistance(colours.at(x, y), background) * HUE_WEIGHT),
    );
    const least = Math.max(Math.min(splitPoint(oddness.values), 1.2 * LEAST_CONTRAST), LEAST_CONTRAST);
    const odd = oddness.map((value) => value >= least);
    this.background = background;
    this.#shape = new Plane(odd);
    this.#ink = new Plane(odd);
    const vivid = oddness.map((value) => value >= least * VIVID);
    const bold = findShapes(withoutJoints(colours, odd), vivid);
    for (const part of (bold.mean > 0 ? bold : findFadedEmblem(colours)).parts()) this.#add(colours, part);
  }

  /** The mask leaves a margin, where the wall's own lines would touch the shapes. */
  draw(size: Size): Drawing {
    const shape = this.#shape.shrunk(size).map((cover) => cover >= HALF);
    const [ink, outline] = [this.#ink.shrunk(size), shape.outline()];
    return {
      ink: shape.map((isInside, x, y) => isInside && (outline.at(x, y) || ink.at(x, y) >= HALF)),
      mask: shape.grown(),
    };
  }

  /** A shape is solid, but for marks that are lighter or of another hue. A light one with dark marks, such as a sign, is outlined. */
  #add(colours: ColourPlanes, part: number[]): void {
    const { light } = colours;
    const own = new Plane(light);
    for (const at of part) own.values[at] = 1;
    const whole = withoutHoles(own);
    const colour = colours.usual(own);
    const [usual] = colour;
    const rim = whole.outline();
    const marks = whole.map(
      (isInside, x, y) => isInside > rim.at(x, y) && light.at(x, y) < usual - 1.5 * LEAST_CONTRAST,
    );
    const marked = marks.mean / whole.mean;
    const isBoard = rim.mean < whole.mean * BOARD_RIM;
    const isSign = isBoard && usual > this.background[0] && marked > MARKS.least && marked < MARKS.most;
    for (const [at, isInside] of (isSign ? whole : own).values.entries()) {
      if (!isInside || (this.#shape.values[at] && !isSign)) continue;
      this.#shape.values[at] = 1;
      const isMark = light.values[at] >= usual + LEAST_CONTRAST || hueDistance(colours.atIndex(at), colour) > OTHER_HUE;
      this.#ink.values[at] = isSign ? marks.values[at] : Number(!isMark);
    }
  }
}

/** Joints that touch a shape would be taken for its thin parts. They are known by reaching the wall's edge. */
function withoutJoints(colours: ColourPlanes, odd: Plane): Plane {
  const border = odd.border();
  const broad = coresOf(odd).grown();
  const joints = odd
    .map((isOdd, x, y) => isOdd && !broad.at(x, y))
    .keeping((part) => part.some((at) => border.values[at]));
  if (joints.mean < JOINTS.share) return odd;
  const colour = colours.usual(joints);
  return odd.map((isOdd, x, y) => isOdd && (broad.at(x, y) || distance(colours.at(x, y), colour) > JOINTS.within));
}

/** Leaves out grain, which is small, and joints, which are thin and either dull or run right across the wall. */
function findShapes(odd: Plane, vivid: Plane): Plane {
  const least = odd.values.length * LEAST_AREA;
  const border = odd.border();
  let shape = coresOf(odd);
  for (let step = 0; step < THIN_REACH; step++) shape = shape.grown().map((isNear, x, y) => isNear && odd.at(x, y));
  const lettering = odd.keeping(
    (part) => !part.some((at) => border.values[at]) && part.filter((at) => vivid.values[at]).length > part.length * 0.6,
  );
  return shape.map((isBroad, x, y) => isBroad || lettering.at(x, y)).keeping((part) => part.length >= least);
}

/** The insides of the broad shapes. */
function coresOf(odd: Plane): Plane {
  const border = odd.border();
  const cores = odd.blurred().map((share, x, y) => share > 0.95 && !border.at(x, y));
  return cores.keeping((part) => part.length >= (odd.values.length * LEAST_AREA) / 3);
}

function withoutHoles(shape: Plane): Plane {
  const border = shape.border();
  const holes = shape.map((isInside) => !isInside).keeping((part) => !part.some((at) => border.values[at]));
  return shape.map((isInside, x, y) => isInside || holes.at(x, y));
}
