// The pen marks in a texture: its straight lines (cracks, mortar, the darker side of edges) and its grain.

import type { Image } from "retrocast/pack";
import { Bitmap, tonesOf } from "./bitmap.ts";

/** Tones closer than this, out of 255, make no line. */
const FAINTEST = 7;
/** How much darker than its neighbours a texel must be to count as grain. */
const FAINTEST_SPECK = 4;
/** Lines are looked for at this size, whatever size they are drawn at. */
const FINE_SIDE = 64;
/** In texels. */
const SHORTEST = 4;

export interface Stroke {
  isLevel: boolean;
  /** The row of a level stroke or the column of an upright one, and the texels along it from `from` up to `to`. */
  line: number;
  from: number;
  to: number;
  strength: number;
}

/** Strongest first, without those that are faint beside the strongest. */
export function findStrokes(image: Image, side: number): Stroke[] {
  const tones = tonesOf(image, FINE_SIDE);
  const upright = levelStrokes(tones.transposed(), side).map((stroke) => ({ ...stroke, isLevel: false }));
  const strokes = [...levelStrokes(tones, side), ...upright].sort((a, b) => b.strength - a.strength);
  return strokes.filter(({ strength }) => strength >= strokes[0].strength / 5);
}

/** The same strokes in a drawing `by` times smaller, without those that become too short to read as lines. */
export function shrinkStrokes(strokes: Stroke[], by: number): Stroke[] {
  return strokes
    .map(({ line, from, to, ...rest }) => ({
      ...rest,
      line: Math.floor(line / by),
      from: Math.floor(from / by),
      to: Math.ceil(to / by),
    }))
    .filter(({ from, to }) => to - from >= 3);
}

/** Short level dashes on the darkest specks of a grainy surface, well apart from each other and from `lines`. */
export function drawGrain(image: Image, lines: Bitmap): Bitmap {
  const { side } = lines;
  const [length, gap] = [side >> 4, (side >> 3) + 2];
  const tones = tonesOf(image, side);
  const depths = new Bitmap(side, (x, y) => tones.around(x, y) / 9 - tones.at(x, y));
  const specks = depths.values.map((depth, at) => ({ depth, x: at % side, y: Math.floor(at / side) }));
  const nearLines = lines.widened().widened();
  const drawn: typeof specks = [];
  for (const speck of specks.sort((a, b) => b.depth - a.depth)) {
    const { depth, x, y } = speck;
    const isInside = Math.min(x, y, side - length - x, side - 1 - y) >= 2;
    const isCrowded = nearLines.at(x, y) || drawn.some((other) => Math.hypot(other.x - x, other.y - y) <= gap + 1);
    if (depth >= FAINTEST_SPECK && isInside && !isCrowded) drawn.push(speck);
  }
  return new Bitmap(side, (x, y) => drawn.some((speck) => y === speck.y && x >= speck.x && x < speck.x + length));
}

/** Inks strokes in turn until `share` of the texels are dark, but none that runs within `gap` texels of another. */
export function drawStrokes(strokes: Stroke[], side: number, share: number, gap: number): Bitmap {
  const ink = new Bitmap(side, () => 0);
  const drawn: Stroke[] = [];
  for (const stroke of strokes) {
    const { isLevel, line, from, to } = stroke;
    const crowds = (other: Stroke): boolean => {
      const apart = Math.abs(other.line - line);
      const overlap = Math.min(other.to, to) - Math.max(other.from, from);
      return other.isLevel === isLevel && Math.min(apart, side - apart) <= gap && overlap > (to - from) / 3;
    };
    if (ink.mean >= share || drawn.some(crowds)) continue;
    drawn.push(stroke);
    for (let along = from; along < to; along++) ink.values[isLevel ? line * side + along : along * side + line] = 1;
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
  const least = Math.max(FAINTEST, scores.mean * 1.2);
  for (let line = 0; line < side; line++) {
    const isDark = (x: number): boolean => scores.within(x, line) >= least;
    for (let from = 0, to = 0, total = 0; to <= side; to++) {
      const bridgesGap = to - from >= 2 && isDark(to + 1) && isDark(to + 2);
      total += scores.within(to, line);
      if (isDark(to) || bridgesGap) continue;
      if (to - from >= SHORTEST)
        strokes.push({ isLevel: true, line, from, to, strength: total / Math.sqrt(to - from) });
      [from, total] = [to + 1, 0];
    }
  }
  return strokes;
}
