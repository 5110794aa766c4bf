// Looks in on a guest whose frame is taking long: to learn the line that it hangs on, and to stop it before it has
// filled the host's heap, which would end the whole process.

import { Fault } from "../../../../machines/parts/fault.ts";
import type { Place } from "../../../common/errors.ts";
import type { SourceLine } from "../../../rom/metered.ts";
import type { Code } from "../../../rom/rom.ts";
import { guestPlaces, sourcePlace } from "../source-places.ts";

/** A turn may be long, so each frame starts with a poll at every turn, and doubles the turns from there. */
const MOST_TURNS_A_POLL = 4096;
/** The heap is checked after this long in one frame, this many frames, or this many elements made. */
const HEAP_CHECK_MS = 4;
const HEAP_CHECK_FRAMES = 64;
const HEAP_CHECK_ELEMENTS = 1 << 20;
/** The guest's line is noted this far into a frame, and again whenever the frame has grown a quarter longer. */
const FIRST_LOOK_MS = 20;
/** Each look after this long is announced. */
const LONG_FRAME_MS = 200;
/** After this long without a poll the guest is inside a built-in, and has left its line. */
const LONGEST_SILENCE_MS = 1000;

const MB = 1024 ** 2;
/** A process smaller than this is in no danger, and need not load the module that has the heap's figures. */
const SAFE_PROCESS = 80 * MB;
/** V8 keeps this much of its limit for new objects. */
const YOUNG_HEAP = 48 * MB;
/** An array that grows much past this ends the process, whatever the heap's limit. */
const MOST_HEAP = 768 * MB;
/** Typed arrays are outside the heap, and only the computer's memory limits them. */
const MOST_IN_TYPED_ARRAYS = 2048 * MB;

/** Asking for the process's size is slow, so once it has been large it is taken to stay so. */
let isProcessLarge = false;

export class RunawayWatch {
  /** The guest's loops count this down, and call `poll` when it runs out. */
  readonly #turns = new Int32Array(1);
  onLongFrame: (() => void) | undefined;

  #site: Error | undefined;
  /** While a regular expression runs. */
  #matchLine: SourceLine | undefined;
  #firstPoll: number | undefined;
  #lastPoll = 0;
  #turnsAPoll = 1;
  #nextLook = FIRST_LOOK_MS;
  #nextHeapCheck = HEAP_CHECK_MS;
  #frames = 0;
  #elementsMade = 0;
  /** The least that the heap has been seen to hold, which is taken for the host's own. */
  #hostHeap = Number.POSITIVE_INFINITY;
  /** Once made, it is thrown at every chance, so that the guest cannot catch it and carry on. */
  #fault: Fault | undefined;

  readonly hooks = {
    turns: this.#turns,
    poll: (): void => this.poll(),
    matching: (source: number, line: number, lastArgument: unknown): unknown => {
      this.#matchLine = [source, line];
      return lastArgument;
    },
    matched: (result: unknown): unknown => {
      this.#matchLine = undefined;
      return result;
    },
  };

  /** Where the guest was at the last look in this frame, unless it has since been silent for most of the frame. */
  get site(): Error | undefined {
    const longest = Math.max(LONGEST_SILENCE_MS, this.#lastPoll - (this.#firstPoll ?? 0));
    return performance.now() - this.#lastPoll > longest ? undefined : this.#site;
  }

  /** For a guest that has hung: the line that it was on, and its callers if they are known. */
  placesIn(code: Code): Place[] {
    return this.#matchLine ? [sourcePlace(code, ...this.#matchLine)] : guestPlaces(code, this.site);
  }

  endFrame(): void {
    this.#site = this.#matchLine = this.#firstPoll = undefined;
    this.#turns[0] = 0;
    this.#turnsAPoll = 1;
    this.#nextLook = FIRST_LOOK_MS;
    this.#nextHeapCheck = HEAP_CHECK_MS;
    if (this.#fault || ++this.#frames % HEAP_CHECK_FRAMES === 0) this.#checkHeap();
  }

  poll(): void {
    this.#matchLine = undefined;
    this.#lastPoll = performance.now();
    this.#firstPoll ??= this.#lastPoll;
    const elapsed = this.#lastPoll - this.#firstPoll;
    if (elapsed >= this.#nextLook) {
      this.#nextLook = 1.25 * elapsed;
      this.#site = new Error();
      if (elapsed >= LONG_FRAME_MS) this.onLongFrame?.();
    }
    if (this.#fault || elapsed >= this.#nextHeapCheck) {
      this.#nextHeapCheck = elapsed + HEAP_CHECK_MS;
      this.#checkHeap();
    }
    this.#turns[0] = this.#turnsAPoll - 1;
    this.#turnsAPoll = Math.min(2 * this.#turnsAPoll, MOST_TURNS_A_POLL);
  }

  noteMade(elements: number): void {
    this.#elementsMade += elements;
    if (this.#elementsMade < HEAP_CHECK_ELEMENTS) return;
    this.#elementsMade = 0;
    this.#checkHeap();
  }

  #checkHeap(): void {
    // A page has no such figures.
    const host: NodeJS.Process | undefined = globalThis.process;
    isProcessLarge ||= host !== undefined && host.memoryUsage.rss() > SAFE_PROCESS;
    if (isProcessLarge && !this.#fault) {
      const heap = host.getBuiltinModule("node:v8").getHeapStatistics();
      const { used_heap_size: used, heap_size_limit: limit, external_memory: inTypedArrays } = heap;
      const most = Math.min(0.6 * (limit - YOUNG_HEAP), MOST_HEAP);
      this.#hostHeap = Math.min(this.#hostHeap, used);
      if (used > Math.max(most, this.#hostHeap + most / 4) || inTypedArrays > MOST_IN_TYPED_ARRAYS) {
        const megabytes = Math.round((used + inTypedArrays) / MB);
        this.#fault = new Fault(`out of memory: the guest's arrays and objects have filled the heap (${megabytes} MB)`);
      }
    }
    if (!this.#fault) return;
    this.#turns[0] = 0;
    throw this.#fault;
  }
}
