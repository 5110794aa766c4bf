// The lines in a texture: straight joints, and the curved ones between rough stones.

import { valuesIn } from "./colours.ts";
import { meanOf, middleOf, type Offset, Plane, quantile, square } from "./plane.ts";
import { findGaps, isRoughStone } from "./stones.ts";

export interface Stroke {
  /** The way that it runs. A curve has none. */
  along?: Offset;
  texels: Offset[];
  /** How much darker it is than what lies beside it. */
  strength: number;
}

export const LEVEL: Offset = [1, 0];
export const UPRIGHT: Offset = [0, 1];
const DIRECTIONS: Offset[] = [LEVEL, UPRIGHT, [1, 1], [-1, 1]];

/** A line differs in lightness from what lies beside it by at least this, and by this many times the texture's grain. */
const FAINTEST = { lightness: 3, straight: 1.5, curved: 1.6 };
/** Lines fainter than this share of the boldest are left out. */
const FAINTEST_SHARE = 0.25;
/** In texels. A stroke shorter than `alone` may be grain, so it is drawn only where it meets another. */
const SHORTEST = { joined: 3, alone: 8, diagonal: 14 };
/** Pale joints are drawn instead of dark ones where they stand out this many times more. */
const PALE_BIAS = 2;
/** Stones are squared if straight lines follow this share of the gaps between them. */
const STRAIGHT_SHARE = 0.62;
/** A texture with no joints and this much grain is carved, and this share of it, the darkest, is inked. */
const CARVED = { grain: 25, share: 0.22 };

/** Boldest first. They are looked for where `shown` is 1. */
export function findStrokes(texture: Plane, shown = texture.map(() => 1)): Stroke[] {
  const usual = quantile(valuesIn(texture, shown), 0.5);
  const light = texture.map((tone, x, y) => (shown.at(x, y) ? tone : usual));
  // The largest steps are the joints themselves.
  const grainAlong = ([dx, dy]: Offset): number => {
    const steps = light.map((tone, x, y) => Math.abs(tone - light.tiled(x + dx, y + dy)));
    const sorted = valuesIn(steps, shown).sort();
    return meanOf(sorted.subarray(0, sorted.length * 0.85));
  };
  const grain = Math.min(grainAlong(LEVEL), grainAlong(UPRIGHT));
  const [dark, pale] = [light, light.map((value) => -value)].map((tones) => {
    const strokes = jointsOf(tones, grain);
    const { mean } = tones;
    const depths = strokes.filter(isLong).flatMap(({ texels }) => texels.map(([x, y]) => mean - tones.at(x, y)));
    return { strokes, standOut: depths.reduce((sum, depth) => sum + depth * Math.max(depth, 0), 0) };
  });
  return (pale.standOut > dark.standOut * PALE_BIAS ? pale : dark).strokes;
}

/** The dark straight lines, or else the gaps between rough stones or the hollows of a carving, as one curve. */
function jointsOf(tones: Plane, grain: number): Stroke[] {
  const least = Math.max(FAINTEST.lightness, grain * FAINTEST.straight);
  const straight = boldOnes(DIRECTIONS.flatMap((along) => straightStrokes(tones, along, least)));
  const range = quantile(tones.values, 0.9) - quantile(tones.values, 0.1);
  const gaps = findGaps(tones, Math.max(2 * FAINTEST.lightness, grain * FAINTEST.curved, range / 5));
  const nearStraight = drawStrokes(straight, { side: tones.width, shrink: 1, share: 1, gap: 2 }).grown();
  const followed = gaps.map((isGap, x, y) => isGap && nearStraight.at(x, y));
  if (gaps.mean > 0 && followed.mean >= gaps.mean * STRAIGHT_SHARE) return straight;
  if (isRoughStone(tones, gaps, grain)) return asCurve(gaps, range);
  if (grain < CARVED.grain) return straight;
  const hollowBelow = quantile(tones.values, CARVED.share);
  return asCurve(
    tones.map((tone) => tone <= hollowBelow).keeping((part) => part.length >= SHORTEST.joined),
    range,
  );
}

function asCurve({ values, width }: Plane, strength: number): Stroke[] {
  const texels = [...values.keys()]
    .filter((at) => values[at])
    .map((at): Offset => [at % width, Math.floor(at / width)]);
  return texels.length > 0 ? [{ texels, strength }] : [];
}

/** The direction across a straight stroke. */
const across = (along: Offset): Offset => (along === LEVEL ? UPRIGHT : LEVEL);

const isLong = ({ texels }: Stroke): boolean => texels.length >= SHORTEST.alone;

function boldOnes(strokes: Stroke[]): Stroke[] {
  const boldest = Math.max(0, ...strokes.filter(isLong).map(({ strength }) => strength));
  const weight = ({ texels, strength }: Stroke): number => strength * Math.sqrt(texels.length);
  return strokes.filter(({ strength }) => strength >= boldest * FAINTEST_SHARE).sort((a, b) => weight(b) - weight(a));
}

/** How much darker each texel is than both its sides, the way `[dx, dy]` points. One side alone counts for a quarter. */
function depthsAcross(tones: Plane, [dx, dy]: Offset): Plane {
  return tones.map((tone, x, y) => {
    const before = Math.max(tones.tiled(x - dx, y - dy), tones.tiled(x - 2 * dx, y - 2 * dy), tone) - tone;
    const after = Math.max(tones.tiled(x + dx, y + dy), tones.tiled(x + 2 * dx, y + 2 * dy), tone) - tone;
    return Math.min(before, after) * 0.75 + Math.max(before, after) * 0.25;
  });
}

function straightStrokes(tones: Plane, along: Offset, least: number): Stroke[] {
  const [[dx, dy], [nx, ny]] = [along, across(along)];
  // A median along the line removes grain and closes gaps, but leaves the line's ends where they are.
  const window = new Float32Array(5);
  const smooth = tones.map((_, x, y) => {
    for (let step = -2; step <= 2; step++) window[step + 2] = tones.tiled(x + step * dx, y + step * dy);
    return middleOf(window);
  });
  const depths = depthsAcross(smooth, [nx, ny]);
  const ridge = depths.map(
    (depth, x, y) => depth >= Math.max(least, depths.tiled(x - nx, y - ny) / 2, depths.tiled(x + nx, y + ny) / 2),
  );

  const strokes: Stroke[] = [];
  for (let y = 0; y < tones.height; y++) {
    for (let x = 0; x < tones.width; x++) {
      const texels: Offset[] = [];
      for (let [u, v] = [x, y]; ridge.within(u, v); u += dx, v += dy) {
        texels.push([u, v]);
        ridge.set(u, v, 0);
      }
      if (texels.length < (dx && dy ? SHORTEST.diagonal : SHORTEST.joined)) continue;
      const own = Float32Array.from(texels, ([u, v]) => depths.at(u, v));
      const strength = quantile(own, 0.4);
      // Grain may carry a line on past its end.
      const isFirm = (depth: number): boolean => depth >= strength / 4;
      strokes.push({ along, texels: texels.slice(own.findIndex(isFirm), own.findLastIndex(isFirm) + 1), strength });
    }
  }
  return strokes;
}

export interface Pen {
  /** The drawing's side, and how many times smaller that is than the texture's. */
  side: number;
  shrink: number;
  /** How much of the drawing may be dark. */
  share: number;
  /** The clear texels between strokes that run the same way. */
  gap: number;
}

/** Inks the long strokes in turn, and then the short ones that meet them, but none that would crowd another. */
export function drawStrokes(strokes: Stroke[], { side, shrink, share, gap }: Pen): Plane {
  const ink = new Plane(square(side));
  const inkAlong = new Map(DIRECTIONS.map((along) => [along, new Plane(ink)]));
  const reach = Array.from({ length: gap }, (_, step) => [step + 1, -step - 1]).flat();
  for (const stroke of [...strokes.filter(isLong), ...strokes.filter((other) => !isLong(other))]) {
    if (ink.mean >= share) break;
    const texels = stroke.texels.map(([x, y]) => [Math.floor(x / shrink), Math.floor(y / shrink)]);
    if (!stroke.along) {
      // A shrunk curve keeps every other texel's worth, or it would thicken.
      for (const [x, y] of texels) ink.set(x, y, ink.at(x, y) + 1 / shrink);
      continue;
    }
    const [[dx, dy], [nx, ny]] = [stroke.along, across(stroke.along)];
    const [parallel, crossing] = [stroke.along, across(stroke.along)].map((way) => inkAlong.get(way) as Plane);
    const [[firstX, firstY], [lastX, lastY]] = [texels[0], texels[texels.length - 1]];
    const meets = (x: number, y: number, way: number): boolean =>
      [-1, 0, 1].some((step) => crossing.tiled(x + step * way * dx, y + step * way * dy));
    const joins = Number(meets(firstX, firstY, -1)) + Number(meets(lastX, lastY, 1));
    if (!isLong(stroke) && joins < (stroke.texels.length < 6 ? 2 : 1)) continue;
    const clear = texels.filter(([x, y]) => !reach.some((step) => parallel.tiled(x + step * nx, y + step * ny)));
    if (clear.length < texels.length * 0.6) continue;
    for (const [x, y] of clear) for (const plane of [ink, parallel]) plane.set(x, y, 1);
  }
  return ink.map((value) => value >= 1);
}
