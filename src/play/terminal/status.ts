// The colours and key hints of the bars around a picture.

import { type Cells, glyphsOf, type Style } from "./cells.ts";

const BAR = 0x1b1e27;

export const THEME = {
  text: { ink: 0xdde1ea, paper: BAR },
  faint: { ink: 0x8d94a6, paper: BAR },
  key: { ink: 0xffc857, paper: BAR },
  alert: { ink: 0xff7b72, paper: BAR },
  badge: { ink: 0x14161c, paper: 0xffc857 },
} satisfies Record<string, Style>;

export type Hint = [key: string, effect: string];

/** Draws as many as fit whole. Returns the column after them. */
export function drawHints(cells: Cells, left: number, row: number, hints: readonly Hint[]): number {
  let column = left;
  for (const [key, effect] of hints) {
    if (column + glyphsOf(`${key} ${effect}`).length > cells.columns) break;
    column = cells.text(column, row, key, THEME.key);
    column = cells.text(column + 1, row, effect, THEME.faint) + 2;
  }
  return column;
}
