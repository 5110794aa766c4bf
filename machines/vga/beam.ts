// Where the beam is at a given CPU cycle. Refreshes are numbered, and each begins at the picture's top left corner.

import type { Clock } from "../parts/clock.ts";
import { Device } from "../parts/state.ts";

/** Across in dots of the card's crystal, and down in scanlines. */
export interface Timing {
  dotsPerMs: number;
  lineDots: number;
  visibleDots: number;
  lines: number;
  visibleLines: number;
  retraceLine: number;
  retraceLines: number;
}

export interface BeamPosition {
  refresh: number;
  line: number;
  dot: number;
}

/** Bits of port 3DAh. */
export const BLANKED = 0x01;
export const RETRACING = 0x08;

interface BeamState {
  timing: Timing;
  cyclesPerLine: number;
  /** When the timing last changed, and how many dots there would have been by then had it always been so. */
  originCycle: number;
  originDots: number;
}

export class Beam extends Device<BeamState> {
  protected state: BeamState;
  readonly #clock: Clock;
  readonly #cyclesPerMs: number;
  #status = 0;
  #statusUntil = Number.NEGATIVE_INFINITY;

  /** The clock starts as vertical retrace does. */
  constructor(clock: Clock, timing: Timing) {
    super();
    this.#clock = clock;
    this.#cyclesPerMs = clock.hz / 1000;
    this.state = this.#startingNow(timing, timing.retraceLine * timing.lineDots);
  }

  get timing(): Timing {
    return this.state.timing;
  }

  get cyclesPerLine(): number {
    return this.state.cyclesPerLine;
  }

  /** Whole milliseconds are counted apart from the rest, which keeps the products exact for years of board time. */
  position(cycle = this.#clock.now): BeamPosition {
    const { timing, originCycle, originDots } = this.state;
    const ms = Math.floor((cycle - originCycle) / this.#cyclesPerMs);
    const rest = cycle - originCycle - ms * this.#cyclesPerMs;
    const dots = originDots + ms * timing.dotsPerMs + Math.floor((rest * timing.dotsPerMs) / this.#cyclesPerMs);
    const lines = Math.floor(dots / timing.lineDots);
    const refresh = Math.floor(lines / timing.lines);
    return { refresh, line: lines - refresh * timing.lines, dot: dots - lines * timing.lineDots };
  }

  /** The first cycle at which the beam has reached this place, if the timing stays as it is. */
  cycleAt(refresh: number, line: number, dot = 0): number {
    const { timing, originCycle, originDots } = this.state;
    const dots = (refresh * timing.lines + line) * timing.lineDots + dot - originDots;
    const ms = Math.floor(dots / timing.dotsPerMs);
    const rest = dots - ms * timing.dotsPerMs;
    return originCycle + ms * this.#cyclesPerMs + Math.ceil((rest * this.#cyclesPerMs) / timing.dotsPerMs);
  }

  /** The cycle at which the status last read may change. */
  get statusUntil(): number {
    return this.#statusUntil;
  }

  /** Programs poll this, so it is worked out only when the beam has crossed an edge. */
  status(): number {
    if (this.#clock.now < this.#statusUntil) return this.#status;
    const { lineDots, visibleDots, visibleLines, retraceLine, retraceLines } = this.timing;
    const { refresh, line, dot } = this.position();
    const isDrawing = line < visibleLines && dot < visibleDots;
    const isRetracing = line >= retraceLine && line < retraceLine + retraceLines;
    this.#status = isRetracing ? RETRACING | BLANKED : isDrawing ? 0 : BLANKED;
    this.#statusUntil = this.cycleAt(refresh, line, isDrawing ? visibleDots : lineDots);
    return this.#status;
  }

  /** The beam goes on from where it is, or from the new edge if it is past that. Returns whether anything changed. */
  retime(timing: Timing): boolean {
    const keys = Object.keys(timing) as (keyof Timing)[];
    if (keys.every((key) => timing[key] === this.timing[key])) return false;
    const { refresh, line, dot } = this.position();
    const lines = refresh * timing.lines + Math.min(line, timing.lines - 1);
    const originDots = lines * timing.lineDots + Math.min(dot, timing.lineDots - 1);
    this.state = this.#startingNow(timing, originDots);
    this.#statusUntil = 0;
    return true;
  }

  override restore(state: BeamState): void {
    super.restore(state);
    this.#statusUntil = 0;
  }

  #startingNow(timing: Timing, originDots: number): BeamState {
    const cyclesPerLine = (timing.lineDots * this.#cyclesPerMs) / timing.dotsPerMs;
    return { timing, cyclesPerLine, originCycle: this.#clock.now, originDots };
  }
}
