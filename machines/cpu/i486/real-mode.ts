// What the BIOS and DOS need of the 486, beyond what every core offers. None of it takes board time.

import type { Core } from "../core.ts";
import type { Registers } from "./registers.ts";

export interface RealModeCore extends Core {
  readonly regs: Registers;
  /**
   * Takes over firmware's stops at these addresses, which are in ROM. `run` then calls `serve` there in place of
   * returning, which is much quicker, unless it is stepping or someone else has a stop there. See `Firmware.enter`.
   */
  serveAt(addresses: Iterable<number>, serve: (address: number) => boolean): void;
  /** For `serve`: makes `run` return false now, as when the program has ended. */
  endRun(): void;
  push(word: number): void;
  pop(): number;
  jump(segment: number, offset: number): void;
  /** As INT does: pushes the flags, CS and IP, clears IF and TF, and goes through the vector table. */
  interrupt(vector: number): void;
  /** As IRET does. */
  returnFromInterrupt(): void;
  /** As HLT does: nothing runs until an interrupt is taken, which then returns to CS:IP. */
  halt(): void;
}
