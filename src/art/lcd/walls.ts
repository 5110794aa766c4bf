// A level's walls and doors, at the three sizes that a 3D view needs. They are drawn together, so that no two look alike.

import type { Image } from "../image.ts";
import { byPixels } from "./by-pixels.ts";
import { asDrawn, isBlackAndWhite } from "./drawn.ts";
import { BLANK, type Pattern, WALL_PATTERNS } from "./patterns.ts";
import { BESIDE, type Offset, type Plane, square } from "./plane.ts";
import { PENS, WallSketch } from "./wall-sketch.ts";

export interface Wall {
  texture: Image;
  /** The author's own art for the LCD. */
  lcd?: Image;
  isDoor?: boolean;
}

/** A wall with less ink than this would look like an opening, so it gets a pattern. */
const BARE_BELOW = 0.03;
/** With this much, its own lines are what it is known by. */
const LINED_FROM = 0.12;
/** Drawings whose `difference` is less than this could be taken for each other. */
const ALIKE_BELOW = 0.13;
/** A wall is compared with this many others, the most like it, which keeps a level of many walls quick. */
const MOST_COMPARED = 12;
/** Texels at the edge, which are not compared: the engine's outline hides them. */
const RIM = 2;

const [sketchWall, sketchDoor] = [false, true].map((isDoor) => byPixels((texture) => new WallSketch(texture, isDoor)));

/** For each wall, its ink at 32x32, 16x16 and 8x8. */
export function traceWalls(walls: Wall[]): Plane[][] {
  const drawings = walls.map(({ texture, lcd }) => {
    const drawn = lcd ?? (isBlackAndWhite(texture) ? texture : undefined);
    return drawn && PENS.map(({ side }) => asDrawn(drawn, square(side)).ink);
  });
  const sketches = walls.flatMap(({ texture, isDoor = false }, index) =>
    drawings[index] ? [] : { index, sketch: (isDoor ? sketchDoor : sketchWall)(texture) },
  );
  const patterns: [WallSketch, Pattern][] = [];
  // The lightest walls choose first, and so get the lightest patterns.
  for (const { index, sketch } of sketches.sort((a, b) => b.sketch.background[0] - a.sketch.background[0])) {
    const similar = mostAlike(
      sketch,
      drawings.filter((drawing) => drawing !== undefined),
    );
    const inherited = patterns.find(([other]) => sketch.sharesMasonry(other))?.[1];
    const canInherit = inherited && similar.every(([near]) => difference(sketch.draw(inherited)[0], near) > 0);
    const pattern = canInherit ? inherited : choosePattern(sketch, similar);
    patterns.push([sketch, pattern]);
    drawings[index] = sketch.draw(pattern);
  }
  return drawings as Plane[][];
}

function mostAlike(sketch: WallSketch, drawings: Plane[][]): Plane[][] {
  const [, middle] = sketch.draw(BLANK);
  return drawings
    .map((drawing) => ({ drawing, apart: differenceAt(middle, drawing[1], [0, 0]) }))
    .sort((a, b) => a.apart - b.apart)
    .slice(0, MOST_COMPARED)
    .map(({ drawing }) => drawing);
}

/** The lightest pattern that sets a wall apart from similar ones, or else the one that comes nearest to it. */
function choosePattern(sketch: WallSketch, similar: Plane[][]): Pattern {
  let [best, bestScore] = [BLANK, -Infinity];
  // Dashes and bars would be taken for more of a wall's own lines.
  const isLined = difference(sketch.draw(BLANK)[0], BLANK.ink) >= LINED_FROM;
  for (const pattern of [BLANK, ...WALL_PATTERNS.filter(({ suits }) => suits === "bricks" || !isLined)]) {
    const weight = pattern.ink.mean / 4;
    if (ALIKE_BELOW - weight <= bestScore) continue;
    const [near, middle] = sketch.draw(pattern);
    const margins = similar.map((other) => Math.min(difference(near, other[0]), 1.5 * difference(middle, other[1])));
    const bareness = Math.max(BARE_BELOW - difference(near, BLANK.ink), 0);
    const score = Math.min(ALIKE_BELOW, ...margins) - 2 * bareness - weight;
    if (score > bestScore) [best, bestScore] = [pattern, score];
  }
  return best;
}

/** The share of the texels that differ, after a shift by one if that makes it less. */
function difference(a: Plane, b: Plane): number {
  return Math.min(differenceAt(a, b, [0, 0]), ...BESIDE.map((shift) => differenceAt(a, b, shift)));
}

function differenceAt(a: Plane, b: Plane, [dx, dy]: Offset): number {
  const side = a.width - 2 * RIM;
  let differing = 0;
  for (let y = RIM; y < RIM + side; y++) {
    for (let x = RIM; x < RIM + side; x++) if (a.at(x, y) !== b.at(x + dx, y + dy)) differing++;
  }
  return differing / (side * side);
}
