// The cycles that the engine declares for its plain loops. docs/raycaster.md counts the instructions behind each.

import type { Machine } from "retrocast/guest";

export type Board = Machine<"vga" | "ti83">;

const PC = {
  ray: 40,
  rayStep: 16,
  height: 8,
  wallColumn: 30,
  wallPixel: 8,
  span: 30,
  floorPixel: 26,
  spriteColumn: 20,
  spritePixel: 10,
  object: 12,
  slot: 10,
  normalise: 0,
};

const Z80: typeof PC = {
  ray: 520,
  rayStep: 150,
  height: 110,
  wallColumn: 300,
  wallPixel: 75,
  span: 300,
  floorPixel: 220,
  spriteColumn: 200,
  spritePixel: 110,
  object: 150,
  slot: 40,
  normalise: 240,
};

export type Costs = typeof PC;

export function costsOf(m: Board): Costs {
  return m.id === "ti83" ? Z80 : PC;
}
