// A skyline as long as it needs to be: any pixel of it can be worked out from its place.

export const CITY_ROWS = 160;

export const FIRST_CITY_COLOUR = 32;
export const CITY_PALETTE = [
  [14, 7, 20],
  [3, 3, 9],
  [8, 7, 16],
  [63, 52, 22],
  [44, 26, 10],
].flat();
const [FAR, NEAR, EDGE, BRIGHT_WINDOW, DIM_WINDOW] = [0, 1, 2, 3, 4].map((entry) => FIRST_CITY_COLOUR + entry);
const SKY = 0;

/** A byte that looks random. */
function scramble(seed: number): number {
  const mixed = Math.imul(seed + 7, 0x9e3779b1);
  return Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 24;
}

export function cityPixel(x: number, y: number): number {
  const [tower, across] = [x >> 5, x & 31];
  const width = 19 + 4 * (scramble(tower + 99) % 3);
  const down = y - 88 - (scramble(tower) & 0x3c);
  if (across < width && down >= 0) {
    if (across === 0 || down === 0) return EDGE;
    const isWindow = across % 4 > 0 && across % 4 < 3 && across > 4 && across < width - 3 && down % 6 > 3;
    if (!isWindow) return NEAR;
    return [BRIGHT_WINDOW, DIM_WINDOW, EDGE, EDGE][scramble((x >> 2) * 64 + Math.floor(down / 6)) & 3];
  }
  const isMast = across === 8 && down > -14 && tower % 3 === 0;
  if (isMast) return NEAR;
  return y > 116 + (scramble(((x + 5) >> 4) + 500) & 31) ? FAR : SKY;
}
