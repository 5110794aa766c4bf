// Colour art redrawn for the LCD as an illustrator would: the few strongest lines, on white.

import type { Image } from "retrocast/pack";
import { Bitmap, coverOf, tonesOf } from "./bitmap.ts";

/** Tones closer than this, out of 255, make no line. */
const FAINTEST = 7;
const BLACK_BELOW = 20;
const FINE_SIDE = 64;

interface Stroke {
  /** Texel numbers, row by row. */
  texels: number[];
  strength: number;
}

/**
 * Finds level and upright strokes: cracks, mortar, and the darker side of edges. The strongest are inked first, each
 * unless it crowds one alongside it, until `share` of the texels are dark.
 */
export function traceLines(image: Image, side: number, share: number): Bitmap {
  const tones = tonesOf(image, FINE_SIDE);
  if (Math.max(...tones.values) < BLACK_BELOW) return new Bitmap(side, () => 1);
  const flip = (texel: number): number => (texel % side) * side + Math.floor(texel / side);
  const strokes = [
    ...levelStrokes(tones, side).map((stroke) => ({ ...stroke, isLevel: true })),
    ...levelStrokes(tones.transposed(), side).map((stroke) => ({ ...stroke, isLevel: false })),
  ].sort((a, b) => b.strength - a.strength);

  const ink = new Bitmap(side, () => 0);
  const inked = { level: new Bitmap(side, () => 0), upright: new Bitmap(side, () => 0) };
  const gap = side >> 4;
  for (const { texels, strength, isLevel } of strokes) {
    if (ink.mean >= share || strength < strokes[0].strength / 5) break;
    const alike = isLevel ? inked.level : inked.upright;
    const isCrowded = (texel: number): boolean =>
      Array.from({ length: gap + 1 }, (_, by) => by + 1).some((by) => {
        const [x, y] = [texel % side, Math.floor(texel / side)];
        return alike.at(x, y - by) || alike.at(x, y + by);
      });
    if (texels.filter(isCrowded).length > texels.length / 3) continue;
    for (const texel of texels) {
      alike.values[texel] = 1;
      ink.values[isLevel ? texel : flip(texel)] = 1;
    }
  }
  return ink;
}

function levelStrokes(tones: Bitmap, side: number): Stroke[] {
  const scale = FINE_SIDE / side;
  // How much darker a texel is than what lies above and below it. A crack scores on both sides and an edge on one.
  const darkness = new Bitmap(FINE_SIDE, (x, y) => {
    const lighter = (way: number): number => Math.max(tones.at(x, y + way), tones.at(x, y + 2 * way)) - tones.at(x, y);
    return (Math.max(lighter(-1), 0) + Math.max(lighter(1), 0)) / 2;
  });
  // Each fine row is judged by its weaker parts along the way, which speckle fails. A texel takes its best fine row.
  const scores = new Bitmap(side, (x, y) => {
    const rows = Array.from({ length: scale }, (_, row) => {
      const along = Array.from({ length: scale }, (_, step) => darkness.at(x * scale + step, y * scale + row));
      return along.sort((a, b) => a - b)[(scale - 1) >> 1];
    });
    return Math.max(...rows);
  });

  const strokes: Stroke[] = [];
  const shortest = side > 16 ? 4 : 3;
  const least = Math.max(FAINTEST, scores.mean * 1.2);
  for (let y = 0; y < side; y++) {
    let texels: number[] = [];
    for (let x = 0; x <= side; x++) {
      const bridgesGap = texels.length >= 2 && scores.within(x + 1, y) >= least && scores.within(x + 2, y) >= least;
      if (scores.within(x, y) >= least || bridgesGap) {
        texels.push(y * side + x);
        continue;
      }
      const total = texels.reduce((sum, texel) => sum + scores.values[texel], 0);
      if (texels.length >= shortest) strokes.push({ texels, strength: total / Math.sqrt(texels.length) });
      texels = [];
    }
  }
  return strokes;
}

/** A door must not be taken for a wall: it gets a heavy frame and a handle over whatever lines it has. */
export function asDoor(lines: Bitmap): Bitmap {
  const { side } = lines;
  const unit = side / 16;
  const isBlack = lines.mean === 1;
  return new Bitmap(side, (x, y) => {
    const inset = Math.min(x, y, side - 1 - x, side - 1 - y) / unit;
    const fromHandle = Math.max(Math.abs((x + 0.5) / unit - 12), Math.abs((y + 0.5) / unit - 8.5) - 0.5);
    if (isBlack || inset < 2) return isBlack || inset < 1;
    return fromHandle < 2 ? fromHandle < 1 : lines.at(x, y);
  });
}

/** A sprite is outlined, and its darkest parts are filled. Thin parts are kept by taking a third covered as covered. */
export function traceSprite(image: Image, side: number): { ink: Bitmap; mask: Bitmap } {
  const mask = coverOf(image, side, 85);
  const tones = tonesOf(image, side);
  const isInside = (x: number, y: number): boolean =>
    Boolean(
      mask.within(x, y) &&
        mask.within(x - 1, y) &&
        mask.within(x + 1, y) &&
        mask.within(x, y - 1) &&
        mask.within(x, y + 1),
    );
  const inside = tones.values.filter((_, at) => isInside(at % side, Math.floor(at / side))).sort((a, b) => a - b);
  const darkBelow = Math.max(inside[inside.length >> 1] * 0.7, BLACK_BELOW);
  const ink = new Bitmap(side, (x, y) => mask.at(x, y) && (!isInside(x, y) || tones.at(x, y) < darkBelow));
  return { ink, mask };
}

/** A floor keeps only its darkest few spots, so that it shows movement and tells one room from another. */
export function traceFlat(image: Image, side: number, spots: number): Bitmap {
  const tones = tonesOf(image, side);
  const sorted = tones.values.toSorted((a, b) => a - b);
  const marks = new Bitmap(side, () => 0);
  if (sorted[sorted.length - 1] - sorted[0] < 2) return marks;
  const darkestFirst = [...tones.values.keys()].sort((a, b) => tones.values[a] - tones.values[b]);
  const apart = (a: number, b: number): number => Math.min(Math.abs(a - b), side - Math.abs(a - b));
  const chosen: number[] = [];
  for (const texel of darkestFirst) {
    const isNear = (other: number): boolean =>
      apart(texel % side, other % side) + apart(Math.floor(texel / side), Math.floor(other / side)) < side / 2;
    if (chosen.length < spots && !chosen.some(isNear)) chosen.push(texel);
  }
  for (const texel of chosen) marks.values[texel] = 1;
  return marks;
}
