// Finds the colours that a map really shows, by drawing each different cell in full colour.
// The art alone does not tell: blends make new colours, and upper layers hide old ones.

import { scaleByte } from "../arithmetic.ts";
import type { Size } from "./grid.ts";
import type { MapBuilder } from "./map-builder.ts";
import { type Overlap, overlapsAt, sampleCells } from "./overlaps.ts";
import { type ColourCounts, Histogram, type Rgb } from "./palette.ts";
import type { Stacks } from "./stacks.ts";

/** Pixels drawn and cells visited. A map that needs more is sampled. */
const MOST_WORK = 24_000_000;

export function countColours(builder: MapBuilder, stacks: Stacks, background: Rgb): ColourCounts {
  const { grid, reach } = builder;
  const counts = { shown: new Histogram(), others: new Histogram() };
  const canvas = new Uint8Array(grid.cell.width * grid.cell.height * 3);
  const [black, backdrop] = [canvas.slice(), canvas.map((_, at) => background[at % 3])];
  const paint = (overlaps: Overlap[], ground: Uint8Array, histogram: Histogram): void => {
    canvas.set(ground);
    for (const overlap of overlaps) blend(canvas, grid.cell, overlap, counts.others);
    for (let at = 0; at < canvas.length; at += 3) histogram.add(canvas[at], canvas[at + 1], canvas[at + 2]);
  };

  const seen = new Set<number>();
  const neighbours = (1 + reach.left + reach.right) * (1 + reach.top + reach.bottom);
  let work = 0;
  for (const cell of sampleCells(grid)) {
    if (work >= MOST_WORK) break;
    const overlaps = overlapsAt(builder, stacks, cell % grid.width, Math.floor(cell / grid.width));
    const hash = overlaps.reduce((sum, { number, x, y }) => (sum * 8191 + number * 65_599 + x * 257 + y + 1) % 1e12, 7);
    work += 64 + neighbours;
    if (seen.has(hash)) continue;
    seen.add(hash);
    overlaps.sort((a, b) => a.look.layer - b.look.layer || a.look.rank - b.look.rank);
    paint(overlaps, black, counts.shown);
    if (background.some(Boolean)) paint(overlaps, backdrop, counts.others);
    work += (overlaps.length * canvas.length) / 3;
  }

  for (const picture of new Set(builder.looks.map((look) => look.picture))) {
    for (const { image, opacity } of picture?.frames ?? []) {
      if (opacity < 255) continue;
      const { rgba } = image;
      for (let at = 0; at < rgba.length; at += 4) {
        if (rgba[at + 3] === 255) counts.others.add(rgba[at], rgba[at + 1], rgba[at + 2]);
      }
    }
  }
  return counts;
}

function blend(canvas: Uint8Array, cell: Size, { look, x, y }: Overlap, beneath: Histogram): void {
  const [{ image, opacity }] = look.picture.frames;
  const { width, height, rgba } = image;
  for (let row = Math.max(y, 0); row < Math.min(y + height, cell.height); row++) {
    for (let column = Math.max(x, 0); column < Math.min(x + width, cell.width); column++) {
      const from = ((row - y) * width + column - x) * 4;
      const to = (row * cell.width + column) * 3;
      const clearness = 255 - scaleByte(rgba[from + 3], opacity);
      if (clearness === 255) continue;
      if (clearness > 0) beneath.add(canvas[to], canvas[to + 1], canvas[to + 2]);
      for (let channel = 0; channel < 3; channel++) {
        const colour = rgba[from + channel];
        canvas[to + channel] =
          clearness === 0 ? colour : scaleByte(colour, opacity) + scaleByte(canvas[to + channel], clearness);
      }
    }
  }
}
