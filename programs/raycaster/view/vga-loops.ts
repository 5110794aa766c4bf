// The VGA's two inner loops, which are most of a frame's time on the host.
//
// Each is a closure over its arrays, which lets V8 compile their addresses and lengths in, and each spells out its
// numbers, since a bundled constant is a variable. An image starts at its number << 12, a line of it at << 6, and a
// row of the screen is 320 bytes.

import type { VgaArt } from "../rom.ts";
import type { Grid } from "../world/grid.ts";

/** `below` and `above` are where the two runs start in the buffer, and `shade` where its row starts in the table. */
export type SpanLoop = (
  below: number,
  above: number,
  length: number,
  shade: number,
  x: number,
  y: number,
  stepX: number,
  stepY: number,
) => void;

/** Floor and ceiling share their texel, and the cell is looked up only when the span crosses into another. */
export function spanLoop(buffer: Uint8Array, { flats, shades }: VgaArt, { cells, rowStarts, kinds }: Grid): SpanLoop {
  const { floor: floors, ceiling: ceilings } = kinds;
  return (below, above, length, shade, x, y, stepX, stepY) => {
    const end = (below + length) | 0;
    const mirror = (above - below) | 0;
    while (below < end) {
      const kind = cells[rowStarts[y >>> 24] + (x >>> 24)];
      const floor = floors[kind] << 12;
      const ceiling = ceilings[kind] << 12;
      const entryX = x;
      const entryY = y;
      do {
        const texel = ((y >> 12) & 0xfc0) | ((x >> 18) & 63);
        buffer[below] = shades[shade | flats[floor | texel]];
        buffer[(below + mirror) | 0] = shades[shade | flats[ceiling | texel]];
        x = (x + stepX) | 0;
        y = (y + stepY) | 0;
        below = (below + 1) | 0;
      } while (below < end && ((x ^ entryX) | (y ^ entryY)) >> 24 === 0);
    }
  };
}

/** `below` is the first pixel under the horizon, `middle` the texel that it shows, and `step` 16.16 texels a row. */
export type ColumnLoop = (below: number, rows: number, shade: number, middle: number, step: number) => void;

/** A column is drawn outward from the horizon, both ways at once, so clipping it is only stopping early. */
export function columnLoop(buffer: Uint8Array, { walls, shades }: VgaArt): ColumnLoop {
  return (below, rows, shade, middle, step) => {
    let above = (below - 320) | 0;
    for (let row = 0, offset = step >> 1; row < rows; row++) {
      const texel = middle | (offset >> 16);
      buffer[below] = shades[shade | walls[texel]];
      buffer[above] = shades[shade | walls[texel ^ 63]];
      offset = (offset + step) | 0;
      below = (below + 320) | 0;
      above = (above - 320) | 0;
    }
  };
}
