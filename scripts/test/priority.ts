import type { ChildProcess } from "node:child_process";
import { constants, getPriority, setPriority } from "node:os";

/** It gives a third of the usual share of a busy core. */
const NICENESS = 5;

/** Lets other processes go ahead of this one, and of those that it starts. */
export function lowerPriority({ pid }: ChildProcess): void {
  setPriority(pid as number, Math.min(getPriority() + NICENESS, constants.priority.PRIORITY_LOW));
}
