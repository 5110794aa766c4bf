// From video memory and the display registers to a picture.

import type { Picture } from "../parts/picture.ts";

export const WIDTH = 320;
export const HEIGHT = 200;

/** The display registers at one moment. */
export interface View {
  /** The 8-bit colour that each byte of video memory shows as. */
  palette: Uint8Array;
  stride: number;
  lineCompare: number;
  panning: number;
  pansBelowSplit: boolean;
}

/** One refresh: the address latched for it, and the view that each row was drawn with. The last serves the rest. */
export interface Refresh {
  start: number;
  rows: View[];
}

export function scanOut(vram: Uint8Array, { start, rows }: Refresh): Picture {
  const pixels = new Uint8Array(WIDTH * HEIGHT);
  let address = start;
  let isSplit = false;
  for (let y = 0; y < HEIGHT; y++) {
    const view = rows[Math.min(y, rows.length - 1)];
    // Address 0 appears on the scanline after the match, and a row is two scanlines.
    if (y > 0 && view.lineCompare >> 1 === y - 1) [address, isSplit] = [0, true];
    const from = (address + (isSplit && !view.pansBelowSplit ? 0 : view.panning)) & 0xffff;
    const run = vram.subarray(from, from + WIDTH);
    pixels.set(run, y * WIDTH);
    if (run.length < WIDTH) pixels.set(vram.subarray(0, WIDTH - run.length), y * WIDTH + run.length);
    address += view.stride;
  }

  const { palette } = rows[0];
  if (rows.some((view) => view.palette !== palette))
    return { width: WIDTH, height: HEIGHT, pixels: colourRows(pixels, rows) };
  return { width: WIDTH, height: HEIGHT, pixels, palette: palette.slice() };
}

function colourRows(indices: Uint8Array, rows: View[]): Uint8Array {
  const rgb = new Uint8Array(indices.length * 3);
  for (let y = 0, at = 0; y < HEIGHT; y++) {
    const { palette } = rows[y];
    for (let x = 0; x < WIDTH; x++, at++) {
      const entry = indices[at] * 3;
      rgb[at * 3] = palette[entry];
      rgb[at * 3 + 1] = palette[entry + 1];
      rgb[at * 3 + 2] = palette[entry + 2];
    }
  }
  return rgb;
}
