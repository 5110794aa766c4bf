// Colour art redrawn for the LCD as an illustrator would: the few strongest lines, on white.

import { type Image, resize } from "retrocast/pack";
import { Bitmap, coverOf, tonesOf } from "./bitmap.ts";
import { drawStrokes, findStrokes, type Stroke } from "./strokes.ts";

/** Out of 255. */
const BLACK_BELOW = 20;
/** By a drawing's side: how much of it may be dark, and the clear texels between lines that run the same way. */
const PENS: Record<number, { share: number; gap: number }> = {
  32: { share: 0.2, gap: 3 },
  16: { share: 0.3, gap: 2 },
  8: { share: 0.1, gap: 2 },
};

/** How far from a wall's usual colour an emblem is, and the least and most of the wall that it covers. */
const EMBLEM_CONTRAST = 48;
const EMBLEM_SHARES = [0.03, 0.45];
const EMBLEM_SIDE = 32;
/** A shadow is this much darker than the light parts. A door with this share of shadow is drawn as it is. */
const SHADOW_CONTRAST = 90;
const DARK_ENOUGH = 0.2;

/** Its straight lines, its broad dark parts filled in, and the outline of any emblem: a banner, a window, a torch. */
export function traceWall(image: Image, side: number): Bitmap {
  const { share, gap } = PENS[side];
  const shadow = findShadow(image).shrunk(side);
  const emblem = findEmblem(image).shrunk(side);
  const hasEmblem = emblem.mean > 0;
  if (side === 8 && hasEmblem && shadow.mean === 0) return emblem;
  // The engine draws the top and bottom edges. Far off, upright lines would only crowd the corners that it draws too.
  const isWanted = ({ isLevel, line }: Stroke): boolean => (isLevel ? line >= gap && line < side - gap : side > 8);
  const lines = drawStrokes(findStrokes(image, side).filter(isWanted), side, hasEmblem ? share / 2 : share, gap);
  const [outline, clearing] = [outlineOf(emblem), grown(emblem)];
  return new Bitmap(side, (x, y) => shadow.at(x, y) || (clearing.at(x, y) ? outline.at(x, y) : lines.at(x, y)));
}

/** A door must never be taken for a wall, so it is dark, with a light panel line, light cracks and a light handle. */
export function traceDoor(image: Image, side: number): Bitmap {
  if (findShadow(image).mean > DARK_ENOUGH) return traceWall(image, side);
  const lines = side === 32 ? traceWall(image, side) : new Bitmap(side, () => 0);
  const frame = side / 8;
  return new Bitmap(side, (x, y) => {
    const inset = Math.min(x, y, side - 1 - x, side - 1 - y);
    const fromHandle = Math.max(Math.abs((x + 0.5) / side - 11 / 16), Math.abs((y + 0.5) / side - 9 / 16));
    if (fromHandle < 1 / 8) return fromHandle > 1 / 16;
    if (side > 8 && inset === frame) return false;
    return inset <= frame + 1 || !lines.at(x, y);
  });
}

/** A sprite is outlined and its darkest parts are filled. A light rim sets it off from the lines behind it. */
export function traceSprite(image: Image, side: number): { ink: Bitmap; mask: Bitmap } {
  // A texel that is partly covered counts as covered, which keeps thin parts, and more so the smaller the drawing.
  const cover = coverOf(image, side, 4 * side);
  const [outline, tones] = [outlineOf(cover), tonesOf(image, side)];
  const inside = tones.values.filter((_, at) => cover.values[at] && !outline.values[at]);
  const darkBelow = Math.max(median(inside) * 0.7, BLACK_BELOW);
  const ink = new Bitmap(side, (x, y) => outline.at(x, y) || (cover.at(x, y) && tones.at(x, y) < darkBelow));
  return { ink, mask: grown(cover) };
}

/** A floor keeps its one strongest line each way, or else its darkest spot: enough to show depth and movement. */
export function traceFlat(image: Image, side: number): Bitmap {
  const strokes = findStrokes(image, side).filter(({ from, to }) => to - from >= side - 2);
  if (strokes.length > 0) return drawStrokes(strokes, side, 1, side);
  const tones = tonesOf(image, side);
  const darkest = tones.values.indexOf(Math.min(...tones.values));
  const isPlain = tones.mean - tones.values[darkest] < 1;
  return new Bitmap(side, (x, y) => !isPlain && y * side + x === darkest);
}

/** The parts that are much darker than the light ones, and too broad to be lines. */
function findShadow(image: Image): Bitmap {
  const side = EMBLEM_SIDE;
  const tones = tonesOf(image, side);
  const light = tones.values.toSorted((a, b) => b - a)[tones.values.length >> 3];
  const dark = new Bitmap(side, (x, y) => tones.at(x, y) < Math.min(light / 2, light - SHADOW_CONTRAST));
  const narrowed = (bitmap: Bitmap): Bitmap => new Bitmap(side, (x, y) => bitmap.around(x, y) === 9);
  const widened = (bitmap: Bitmap): Bitmap => new Bitmap(side, (x, y) => bitmap.around(x, y) > 0);
  return widened(widened(narrowed(narrowed(dark))));
}

/** The one broad patch whose colour differs from most of the wall's. Scattered ones are only grain, and give none. */
function findEmblem(image: Image): Bitmap {
  const side = EMBLEM_SIDE;
  const { rgba } = resize(image, side, side);
  const channels = [0, 1, 2].map((channel) => new Bitmap(side, (x, y) => rgba[(y * side + x) * 4 + channel]));
  const usual = channels.map(({ values }) => median(values));
  const odd = new Bitmap(side, (x, y) => {
    const offsets = channels.map((channel, at) => channel.at(x, y) - usual[at]);
    const lightness = (offsets[0] + offsets[1] + offsets[2]) / 3;
    // A change of hue counts for more than one of light, which may be only relief.
    return Math.hypot(...offsets.map((offset) => offset - lightness)) + Math.abs(lightness) / 3 > EMBLEM_CONTRAST;
  });
  const smoothed = (bitmap: Bitmap): Bitmap => new Bitmap(side, (x, y) => bitmap.around(x, y) >= 5);
  const patch = largestPatch(smoothed(smoothed(odd)));
  const isEmblem = patch.mean >= Math.max(EMBLEM_SHARES[0], odd.mean / 2) && patch.mean <= EMBLEM_SHARES[1];
  return isEmblem ? patch : new Bitmap(side, () => 0);
}

function largestPatch(shape: Bitmap): Bitmap {
  const { side } = shape;
  const unvisited = new Set(shape.values.flatMap((value, at) => (value ? [at] : [])));
  let largest: number[] = [];
  for (const seed of unvisited) {
    const patch = [seed];
    unvisited.delete(seed);
    for (const at of patch) {
      const [x, y] = [at % side, Math.floor(at / side)];
      for (const [dx, dy] of BESIDE) {
        const next = at + dy * side + dx;
        if (shape.within(x + dx, y + dy) && unvisited.delete(next)) patch.push(next);
      }
    }
    if (patch.length > largest.length) largest = patch;
  }
  const members = new Set(largest);
  return new Bitmap(side, (x, y) => members.has(y * side + x));
}

const BESIDE = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

function outlineOf(shape: Bitmap): Bitmap {
  return new Bitmap(shape.side, (x, y) => shape.at(x, y) && BESIDE.some(([dx, dy]) => !shape.within(x + dx, y + dy)));
}

function grown(shape: Bitmap): Bitmap {
  return new Bitmap(shape.side, (x, y) => shape.at(x, y) || BESIDE.some(([dx, dy]) => shape.within(x + dx, y + dy)));
}

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}
