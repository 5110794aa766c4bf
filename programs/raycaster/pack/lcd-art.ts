// The level's pictures at a bit a texel: the author's own LCD art where there is some, and otherwise line art.

import type { Image } from "retrocast/pack";
import { LCD_FLAT_TEXELS, LCD_TEXELS, type LcdArt } from "../rom.ts";
import { Bitmap, coverOf, tonesOf } from "./bitmap.ts";
import type { ArtList } from "./compile.ts";
import { asDoor, traceFlat, traceLines, traceSprite } from "./line-art.ts";
import { type Picture, standing } from "./pictures.ts";
import { buildScalers } from "./tables.ts";

const FAR_TEXELS = LCD_TEXELS / 2;
/** How much of a wall's line art may be dark. */
const INK_SHARE = 0.16;
const FLOOR_SPOTS = 2;

export function packLcdArt({ walls, flats, sprites, doors }: ArtList): LcdArt {
  const wallColumns = (side: number): number[] =>
    walls.flatMap((wall) => wallArt(wall, side, doors.has(wall)).columns());
  const spriteColumns = (side: number): number[] =>
    sprites.flatMap((sprite) => {
      const { ink, mask } = spriteArt(sprite, side);
      return [...ink.columns(), ...mask.columns()];
    });
  return {
    machine: "ti83",
    walls: Uint32Array.from(wallColumns(LCD_TEXELS)),
    farWalls: Uint16Array.from(wallColumns(FAR_TEXELS)),
    flats: Uint8Array.from(flats.flatMap((flat) => flatArt(flat).transposed().columns())),
    sprites: Uint32Array.from(spriteColumns(LCD_TEXELS)),
    farSprites: Uint16Array.from(spriteColumns(FAR_TEXELS)),
    ...buildScalers(),
  };
}

function wallArt({ texture, lcd }: Picture, side: number, isDoor: boolean): Bitmap {
  if (lcd) return asDrawn(lcd, side);
  const lines = traceLines(texture, side, INK_SHARE);
  return isDoor ? asDoor(lines) : lines;
}

function flatArt({ texture, lcd }: Picture): Bitmap {
  return lcd ? asDrawn(lcd, LCD_FLAT_TEXELS) : traceFlat(texture, LCD_FLAT_TEXELS, FLOOR_SPOTS);
}

function spriteArt({ cutOut, lcd }: Picture, side: number): { ink: Bitmap; mask: Bitmap } {
  if (!lcd) return traceSprite(cutOut, side);
  const image = standing(lcd, LCD_TEXELS);
  return { ink: asDrawn(image, side), mask: coverOf(image, side) };
}

/** A texel that is half dark counts as dark, so that halving a drawing keeps its thin lines. */
function asDrawn(image: Image, side: number): Bitmap {
  const tones = tonesOf(image, side);
  return new Bitmap(side, (x, y) => tones.at(x, y) <= 128);
}
