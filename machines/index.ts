import { CONSOLE } from "./console/board.ts";
import type { MachineId } from "./machine.ts";
import type { BoardSpec } from "./parts/board.ts";
import { TI83 } from "./ti83/board.ts";
import { VGA } from "./vga/board.ts";

export const MACHINES: Record<MachineId, BoardSpec> = { vga: VGA, ti83: TI83, console: CONSOLE };

export const MACHINE_IDS = Object.keys(MACHINES) as MachineId[];
