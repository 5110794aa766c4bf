// Colour art redrawn for the LCD as an illustrator would: the few strongest lines, on white.

import { type Image, resize } from "retrocast/pack";
import { Bitmap, coverOf, tonesOf } from "./bitmap.ts";
import { drawGrain, drawStrokes, findStrokes, type Stroke, shrinkStrokes } from "./strokes.ts";

const FULL_SIDE = 32;
/** Tones are out of 255. */
const BLACK_BELOW = 20;
/** A sprite covers a texel when it covers this much of its 255: under half, which keeps thin parts. */
const THIN_COVER = 100;
/** By a drawing's side: how much of it may be dark, and the clear texels between lines that run the same way. */
const PENS: Record<number, { share: number; gap: number }> = {
  32: { share: 0.2, gap: 3 },
  16: { share: 0.3, gap: 2 },
  8: { share: 0.1, gap: 2 },
};

/** How far from a wall's usual colour an emblem is, and the least and most of the wall that it covers. */
const EMBLEM_CONTRAST = 48;
const EMBLEM_SHARES = [0.03, 0.5];
/** A shadow is this much darker than the light parts. A door with this share of shadow is drawn as it is. */
const SHADOW_CONTRAST = 90;
const DARK_ENOUGH = 0.2;
/** A wall with less ink than this would look bare, so it gets its grain. */
const BARE_BELOW = 0.12;
/** A figure lighter than this is drawn in outline. In a darker one, the parts that differ this much are left light. */
const PALE_FROM = 170;
const DETAIL_CONTRAST = 1.3;

/** Its straight lines or else its grain, its broad dark parts filled in, and any emblem: a banner, a window, a torch. */
export function traceWall(image: Image, side: number): Bitmap {
  const shadow = findShadow(image).shrunk(side);
  const emblem = findEmblem(image).shrunk(side);
  const hasEmblem = emblem.mean > 0;
  if (side === 8 && hasEmblem && shadow.mean === 0) return emblem;
  const lines = traceLines(image, side, hasEmblem ? PENS[side].share / 2 : PENS[side].share);
  const [figure, clearing] = [traceFigure(image, emblem), grown(emblem)];
  const ink = new Bitmap(side, (x, y) => shadow.at(x, y) || (clearing.at(x, y) ? figure.at(x, y) : lines.at(x, y)));
  if (side === 8 || hasEmblem || ink.mean >= BARE_BELOW) return ink;
  const grain = drawGrain(image, ink);
  return new Bitmap(side, (x, y) => ink.at(x, y) || grain.at(x, y));
}

/** Every size takes its lines from the largest, so that none jumps as the player comes nearer. */
function traceLines(image: Image, side: number, share: number): Bitmap {
  const { gap } = PENS[side];
  // The engine draws the top and bottom edges. Far off, upright lines would only crowd the corners that it draws too.
  const isWanted = ({ isLevel, line }: Stroke): boolean => (isLevel ? line >= gap && line < side - gap : side > 8);
  const strokes = shrinkStrokes(findStrokes(image, FULL_SIDE), FULL_SIDE / side);
  return drawStrokes(strokes.filter(isWanted), side, share, gap);
}

/** Solid, which stands out among thin lines, with its highlights left light. A pale one is outlined instead. */
function traceFigure(image: Image, shape: Bitmap): Bitmap {
  const [outline, tones] = [outlineOf(shape), tonesOf(image, shape.side)];
  const usual = median(tones.values.filter((_, at) => shape.values[at]));
  const darkBelow = usual >= PALE_FROM ? usual / DETAIL_CONTRAST : Math.max(usual, BLACK_BELOW) * DETAIL_CONTRAST;
  return new Bitmap(shape.side, (x, y) => outline.at(x, y) || (shape.at(x, y) && tones.at(x, y) < darkBelow));
}

/** A door must never be taken for a wall, so it is dark, with a light panel line, light cracks and a light handle. */
export function traceDoor(image: Image, side: number): Bitmap {
  if (findShadow(image).mean > DARK_ENOUGH) return traceWall(image, side);
  const lines = side === FULL_SIDE ? traceLines(image, side, PENS[side].share) : new Bitmap(side, () => 0);
  const frame = side / 8;
  return new Bitmap(side, (x, y) => {
    const inset = Math.min(x, y, side - 1 - x, side - 1 - y);
    const fromHandle = Math.max(Math.abs((x + 0.5) / side - 11 / 16), Math.abs((y + 0.5) / side - 9 / 16));
    if (fromHandle < 1 / 8) return fromHandle > 1 / 16;
    if (side > 8 && inset === frame) return false;
    return inset <= frame + 1 || !lines.at(x, y);
  });
}

/** A light rim sets a sprite off from the lines behind it. */
export function traceSprite(image: Image, side: number): { ink: Bitmap; mask: Bitmap } {
  const cover = coverOf(image, side, THIN_COVER);
  return { ink: traceFigure(image, cover), mask: grown(cover) };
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
  const side = FULL_SIDE;
  const tones = tonesOf(image, side);
  const light = tones.values.toSorted((a, b) => b - a)[tones.values.length >> 3];
  const dark = new Bitmap(side, (x, y) => tones.at(x, y) < Math.min(light / 2, light - SHADOW_CONTRAST));
  return dark.narrowed().narrowed().widened().widened();
}

/** The one broad patch whose colour differs from most of the wall's. Scattered ones are only grain, and give none. */
function findEmblem(image: Image): Bitmap {
  const side = FULL_SIDE;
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
