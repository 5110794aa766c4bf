// The cycles that the engine declares for its plain loops. docs/scene.md counts the operations behind each.

import type { Machine } from "retrocast/guest";

export type Board = Machine<"console" | "vga">;

/** One floating-point operation. */
const OPERATION_CYCLES = { vga: 12, console: 1 };

export function costsOf(m: Board): { pixel: number; test: number } {
  const operation = OPERATION_CYCLES[m.id];
  return { pixel: 60 * operation + 60, test: 25 * operation + 20 };
}
