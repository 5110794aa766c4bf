// Colour art as a line drawing for the LCD. At 96x64 a dither is only noise, so there is none.

import { type Image, luminance, OPAQUE_FROM } from "./image.ts";

const CLEAR = -1;
/** Art whose tones lie closer together than this, out of 255, is one tone. */
const LEAST_CONTRAST = 32;
/** Tones this near to black or white count as those. */
const MARGIN = 24;

/**
 * A byte a pixel, 1 for dark. The darker of the art's tones are inked, and a cut-out gets an outline so that its light
 * parts show on the light glass. Black and white art is kept as drawn, and a cut-out of one tone is a silhouette.
 */
export function toInk({ width, height, rgba }: Image): Uint8Array {
  const tones = new Int16Array(width * height).map((_, pixel) => {
    const at = pixel * 4;
    return rgba[at + 3] < OPAQUE_FROM ? CLEAR : luminance(rgba[at], rgba[at + 1], rgba[at + 2]);
  });
  const counts = new Array<number>(256).fill(0);
  for (const tone of tones) if (tone !== CLEAR) counts[tone]++;

  const isCutOut = tones.includes(CLEAR);
  const isOneTone = counts.findLastIndex(Boolean) - counts.findIndex(Boolean) < LEAST_CONTRAST;
  const isBlackAndWhite = !counts.slice(MARGIN, -MARGIN).some(Boolean);
  const lightFrom = isOneTone ? (isCutOut ? 256 : 256 - MARGIN) : splitTones(counts);
  const wantsOutline = isCutOut && !isBlackAndWhite;

  const isClear = (x: number, y: number): boolean =>
    x < 0 || x >= width || y < 0 || y >= height || tones[y * width + x] === CLEAR;
  return Uint8Array.from(tones, (tone, pixel) => {
    if (tone === CLEAR) return 0;
    const [x, y] = [pixel % width, Math.floor(pixel / width)];
    const isEdge = isClear(x - 1, y) || isClear(x + 1, y) || isClear(x, y - 1) || isClear(x, y + 1);
    return Number(tone < lightFrom || (wantsOutline && isEdge));
  });
}

/** Otsu's method: the first light tone of the split that sets the two groups' means furthest apart for their sizes. */
function splitTones(counts: number[]): number {
  const total = counts.reduce((sum, count) => sum + count, 0);
  const totalTone = counts.reduce((sum, count, tone) => sum + count * tone, 0);
  let [dark, darkTone, best, bestSpread] = [0, 0, 0, 0];
  for (const [tone, count] of counts.entries()) {
    dark += count;
    darkTone += count * tone;
    const light = total - dark;
    if (dark === 0 || light === 0) continue;
    const spread = dark * light * (darkTone / dark - (totalTone - darkTone) / light) ** 2;
    if (spread > bestSpread) [best, bestSpread] = [tone + 1, spread];
  }
  return best;
}
