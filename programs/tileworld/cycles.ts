// What the engine's loops would cost on the real CPUs. docs/tileworld.md counts the instructions.

import type { Machine } from "retrocast/guest";

export type Board = Machine<"vga" | "ti83">;

const CYCLES = {
  vga: { cell: 8, node: 14, listed: 40, thing: 12, checkedByte: 42 },
  ti83: { cell: 60, node: 150, listed: 400, thing: 130, checkedByte: 600 },
};

export function cyclesOf(m: Board): (typeof CYCLES)["vga"] {
  return CYCLES[m.id];
}

/** The ALU's divide rounds toward zero; cells left of the origin need it rounded down. */
export function floorDivide(m: Board, value: number, divisor: number): number {
  return m.alu.div32(value < 0 ? value - divisor + 1 : value, divisor, 0);
}
