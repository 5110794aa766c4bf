// Decides when the guest's live memory is measured again. A walk of a large heap costs more than a frame does, so it is
// made when the guest has done enough work to pay for it, has made its largest array yet, or has run for a good share longer.

import type { LiveMemory } from "./live-memory.ts";

/** Blocks of the guest's code that pay for one step of a walk. */
const BLOCKS_A_STEP = 1000;
/** Enough for a small heap to be walked in every metered frame. */
const BLOCKS_A_FRAME = 32 * BLOCKS_A_STEP;

export class MemoryWatch {
  /** The frame function and the interrupt handlers. */
  readonly roots: object[] = [];
  readonly #memory: LiveMemory;
  readonly #global: object;
  #bytes = 0;
  #blocksOwed = 0;
  #frame = 0;
  #lastWalk = 0;
  /** The largest array made since the last walk. It needed RAM, even if it is garbage by the frame's end. */
  #largest: object | undefined;
  #largestLength = 0;
  #recordLength = 0;

  constructor(memory: LiveMemory, global: object) {
    this.#global = global;
    this.#memory = memory;
  }

  noteMade(value: object, length: number): void {
    if (length <= this.#largestLength) return;
    this.#largest = value;
    this.#largestLength = length;
  }

  walkAfterThisFrame(): void {
    this.#blocksOwed = 0;
  }

  /** `blocksRun` is known if the frame was metered. `asking` runs an action while the guest's functions answer. */
  bytesAfterFrame(blocksRun: number | undefined, asking: (action: () => void) => void): number {
    this.#frame++;
    this.#blocksOwed -= blocksRun === undefined ? BLOCKS_A_STEP : blocksRun + BLOCKS_A_FRAME;
    const isDue = this.#blocksOwed <= 0 || this.#frame >= (blocksRun === undefined ? 2 : 1.125) * this.#lastWalk;
    if (!isDue && this.#largestLength <= this.#recordLength) return this.#bytes;

    asking(() => {
      const { bytes, steps } = this.#memory.measure(
        [...this.roots, this.#global, this.#largest].flatMap((root) => (root ? [root] : [])),
      );
      this.#bytes = bytes;
      this.#blocksOwed = steps * BLOCKS_A_STEP;
    });
    this.#lastWalk = this.#frame;
    this.#recordLength = Math.max(this.#recordLength, this.#largestLength);
    this.#largest = undefined;
    this.#largestLength = 0;
    return this.#bytes;
  }
}
