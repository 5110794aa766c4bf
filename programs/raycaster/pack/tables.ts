// The tables that stand in for arithmetic in the guest.

import type { MachineId } from "retrocast/guest";
import { InputError } from "retrocast/pack";
import {
  fixed,
  LCD_HALF_TEXELS,
  LCD_TALLEST,
  LCD_TALLEST_TABLE,
  LCD_TALLEST_THINNED,
  type LcdArt,
  type Tables,
} from "../rom.ts";

const SCREEN_HEIGHTS = { vga: 200, ti83: 64 };

export function buildTables(machine: MachineId): Tables {
  if (machine === "console") throw new InputError("the raycaster runs on vga and ti83");
  const screenHeight = SCREEN_HEIGHTS[machine];
  return {
    sines: Int32Array.from({ length: 92 }, (_, degrees) => fixed(Math.sin((degrees * Math.PI) / 180))),
    rowReciprocals: Int32Array.from({ length: screenHeight / 2 }, (_, row) => Math.round(2 ** 28 / (row + 0.5))),
  };
}

/** A wall is as tall above the horizon as below, so one half's rows serve for both. */
export function buildScalers(): Pick<LcdArt, "texelRows" | "tallSteps"> {
  const heights = Array.from({ length: LCD_TALLEST }, (_, index) => index + 1);
  const tallStep = (rows: number): number => Math.floor((512 * LCD_HALF_TEXELS) / rows);
  const texelAt = (row: number, rows: number): number =>
    rows <= LCD_TALLEST_THINNED
      ? Math.floor(((row + 0.5) * LCD_HALF_TEXELS) / rows)
      : ((tallStep(rows) >> 1) + row * tallStep(rows)) >> 9;
  const rowsBefore = (texel: number, rows: number): number => {
    let row = 0;
    while (row < rows && texelAt(row, rows) < texel) row++;
    return row;
  };
  const texelRows = heights
    .slice(0, LCD_TALLEST_TABLE)
    .flatMap((rows) => Array.from({ length: LCD_HALF_TEXELS + 1 }, (_, texel) => rowsBefore(texel, rows)));
  return {
    texelRows: Uint8Array.from(texelRows),
    tallSteps: Uint8Array.from(heights.slice(LCD_TALLEST_TABLE), tallStep),
  };
}
