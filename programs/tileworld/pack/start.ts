// Where the hero starts in a map that does not say.

import { Barrier, LookFlag } from "../rom.ts";
import { forEachCell } from "./grid.ts";
import { type Overlap, overlapsAt } from "./overlaps.ts";
import type { Stacks } from "./stacks.ts";
import type { Stage } from "./stage.ts";

/** How many cells further from the middle it is worth going to be seen. */
const WORTH_BEING_SEEN = 24;

/** The free cell nearest the middle, preferring one that has a tile and that nothing hides. */
export function findStart(stage: Stage, stacks: Stacks, blocked: Set<number>): { x: number; y: number } {
  const { grid, looks } = stage;
  const { inside } = grid;
  const [middleX, middleY] = [(inside.left + inside.right) >> 1, (inside.top + inside.bottom) >> 1];
  const hides = ({ look, y }: Overlap): boolean =>
    Boolean(
      look.flags & LookFlag.overhead || (look.flags & LookFlag.upright && y - look.y + look.foot > grid.cell.height),
    );
  const best = { x: middleX, y: middleY, cost: Number.POSITIVE_INFINITY };
  forEachCell(inside, (x, y) => {
    const cell = y * grid.width + x;
    const [first, end] = [stacks.starts[cell], stacks.starts[cell + 1]];
    let cost = Math.abs(x - middleX) + Math.abs(y - middleY) + (first === end ? grid.width + grid.height : 0);
    if (cost >= best.cost || blocked.has(cell)) return;
    if (stacks.looks.subarray(first, end).some((look) => looks[look].flags & Barrier.walking)) return;
    if (overlapsAt(stage, stacks, x, y).some(hides)) cost += WORTH_BEING_SEEN;
    if (cost < best.cost) Object.assign(best, { x, y, cost });
  });
  return { x: best.x, y: best.y };
}
