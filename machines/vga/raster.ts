// Decides which registers each row of a frame's picture is drawn with.
//
// An ordinary guest gets the registers as its call left them, so its picture never depends on cycle costs. A guest
// races the beam when it changes a display register in the visible lines straight after it has timed itself: by
// polling 3DAh, waiting, or taking a timer interrupt. Then each row keeps the registers it was really drawn with.

import type { Clock } from "../parts/clock.ts";
import { CYCLES_PER_LINE, isInPicture, refreshAt, rowsDrawn } from "./beam.ts";
import { HEIGHT, type Refresh, type View } from "./scanout.ts";

/** How soon a change is "straight after": one row. */
const RACING_WINDOW = 2 * CYCLES_PER_LINE;
const NEVER = Number.NEGATIVE_INFINITY;

export class Raster {
  readonly #clock: Clock;
  readonly #registers: { start(): number; view(): View };
  #view: View | undefined;
  /** The refresh in progress. Its rows are filled in just before each change. */
  #current: Refresh = { start: 0, rows: [] };
  #currentNumber = -1;
  #raced: Refresh | undefined;
  #settled: Refresh | undefined;
  #timedAt = NEVER;
  #timedBeforeRead = NEVER;
  #statusReadAt = NEVER;
  #attributeWrittenAt = NEVER;

  constructor(clock: Clock, registers: { start(): number; view(): View }) {
    this.#clock = clock;
    this.#registers = registers;
  }

  /** The guest has just learnt what time it is. */
  timed(): void {
    this.#timedAt = this.#clock.now;
  }

  /** A timer's handler knows what time it is. The code that it interrupted does not. */
  timedDuring(handler: () => void): void {
    const before = this.#timedAt;
    this.timed();
    handler();
    this.#timedAt = before;
  }

  /** One read of 3DAh just before or after a write to 3C0h only resets the attribute flip-flop: it is not a poll. */
  statusRead(): void {
    const { now } = this.#clock;
    const isRepeated = now - this.#statusReadAt < CYCLES_PER_LINE;
    this.#timedBeforeRead = isRepeated ? now : this.#timedAt;
    this.#statusReadAt = now;
    if (isRepeated || now - this.#attributeWrittenAt >= CYCLES_PER_LINE) this.timed();
  }

  attributeWritten(): void {
    if (this.#timedAt === this.#statusReadAt) this.#timedAt = this.#timedBeforeRead;
    this.#statusReadAt = NEVER;
    this.#attributeWrittenAt = this.#clock.now;
  }

  /** Call before the start address changes, so that this refresh keeps the one latched for it. */
  beforeStartChange(): void {
    const number = refreshAt(this.#clock.now);
    if (number === this.#currentNumber) return;
    if (this.#current === this.#raced) this.#drawRows(HEIGHT);
    this.#current = { start: this.#registers.start(), rows: [] };
    this.#currentNumber = number;
  }

  /** Call before a register changes that acts at once. */
  beforeChange(): void {
    const { now } = this.#clock;
    this.beforeStartChange();
    this.#drawRows(rowsDrawn(now));
    this.#view = undefined;
    if (now - this.#timedAt > RACING_WINDOW || !isInPicture(now)) return;
    // The last refresh raced during the call is shown, or else the first one after it.
    if (!this.#settled || !this.#raced) this.#raced = this.#current;
  }

  callStarted(): void {
    this.#raced = this.#settled = undefined;
  }

  callEnded(): void {
    this.#settled = { start: this.#registers.start(), rows: [this.#presentView()] };
  }

  /** What the frame shows. Call once the beam has left the picture. */
  finish(): Refresh {
    if (this.#current === this.#raced) this.#drawRows(HEIGHT);
    return this.#raced ?? (this.#settled as Refresh);
  }

  #presentView(): View {
    this.#view ??= this.#registers.view();
    return this.#view;
  }

  #drawRows(count: number): void {
    const { rows } = this.#current;
    while (rows.length < count) rows.push(this.#presentView());
  }
}
