// The look of the panel for a real program, whose frames keep no step with ours.
//
// A program takes 9 ms or more to send a picture, so a look at the driver's bits would often catch a sprite half moved.
// This glass takes pictures whole: one is complete when the writes pause, or when they start over what they have
// already written. A pixel that keeps switching is gray, by its share of dark time over whole cycles, which is steady
// at any rate of flicker. Any other pixel is shown as it will settle, or in a gray picture by its mean over the last
// cycle, so that gray shapes have clean edges as they move. The times are chosen by eye.

import type { Clock } from "../parts/clock.ts";
import type { Picture } from "../parts/picture.ts";
import { Device } from "../parts/state.ts";
import { HEIGHT, type Lcd, type LcdWatcher, WIDTH, WORDS } from "./lcd.ts";
import { type Glass, SHADES, shadesAt } from "./shades.ts";

const PIXELS = WIDTH * HEIGHT;
const PAUSE_SECONDS = 0.004;
/** Writes that never pause or start over are shown after this long. */
const LONGEST_PICTURE_SECONDS = 0.1;
/** A pixel that stays the same for longer is blinking, or is part of something that moved. */
const LONGEST_RUN_SECONDS = 0.09;
/** Remembered for each pixel. A dither that repeats every 2 or 3 cycles fits this exactly. */
const CYCLES = 6;
const HISTORY = 2 * CYCLES + 1;
/** These are enough where many pixels flicker. Where few do, it may be a patterned sprite passing, so all are needed. */
const LEAST_CYCLES = 2;
const LARGE_AREA = 64;
/** Flicker has stopped once a pixel has stayed the same for this many times its longest cycle. */
const STOPPED_AFTER = 1.25;

/** A pixel's last whole cycles. */
interface Flicker {
  at: number;
  from: number;
  to: number;
  count: number;
}

const atPowerOn = () => ({
  /** The last whole picture, a byte a pixel. */
  shown: new Uint8Array(PIXELS),
  /** For each pixel, a ring of the cycles at which it changed, and where in it the latest is. */
  changes: new Float64Array(PIXELS * HISTORY).fill(Number.NEGATIVE_INFINITY),
  latest: new Uint8Array(PIXELS),
  /** Of the picture being sent: the words written, and its first and last cycle. */
  written: new Uint8Array(WORDS),
  isSending: false,
  startedAt: 0,
  writtenAt: 0,
});

export class SteadyGlass extends Device<ReturnType<typeof atPowerOn>> implements Glass, LcdWatcher {
  protected state = atPowerOn();
  readonly #clock: Clock;
  readonly #lcd: Lcd;
  readonly #driven = new Uint8Array(PIXELS);

  constructor(clock: Clock, lcd: Lcd) {
    super();
    this.#clock = clock;
    this.#lcd = lcd;
    lcd.watcher = this;
  }

  willChange(word?: number): void {
    const { state } = this;
    if (this.#isPictureOver() || (word !== undefined && state.written[word])) this.#takePicture();
    if (!state.isSending) state.startedAt = this.#clock.now;
    state.isSending = true;
    state.writtenAt = this.#clock.now;
    if (word !== undefined) state.written[word] = 1;
  }

  picture(): Picture {
    if (this.#isPictureOver()) this.#takePicture();
    const { shown, isSending, startedAt } = this.state;
    const now = isSending ? startedAt : this.#clock.now;
    const since = now - LONGEST_RUN_SECONDS * this.#clock.hz;
    const pixels = new Uint8Array(PIXELS);
    const flickers: Flicker[] = [];
    const others: number[] = [];
    for (let at = 0; at < PIXELS; at++) {
      pixels[at] = shown[at] * SHADES;
      if (this.#changedAt(at, 0) < since) continue;
      const flicker = this.#flickerOf(at, now);
      if (flicker) flickers.push(flicker);
      else others.push(at);
    }

    const lasting = flickers.filter(({ count }) => count === CYCLES);
    const isGrayPicture = lasting.length >= LARGE_AREA;
    for (const { at, from, to } of flickers.length >= LARGE_AREA ? flickers : lasting)
      pixels[at] = this.#meanShade(at, from, to);
    if (isGrayPicture) {
      const cycle = lasting.reduce((sum, { from, to }) => sum + to - from, 0) / (lasting.length * CYCLES);
      for (const at of others) pixels[at] = this.#meanShade(at, now - cycle, now);
    }
    return { width: WIDTH, height: HEIGHT, pixels, palette: shadesAt(this.#lcd.contrast) };
  }

  /** This turns only on the time of the last write, so taking a picture changes no later one. */
  #isPictureOver(): boolean {
    const { isSending, startedAt, writtenAt } = this.state;
    const { now, hz } = this.#clock;
    return isSending && (now - writtenAt > PAUSE_SECONDS * hz || writtenAt - startedAt > LONGEST_PICTURE_SECONDS * hz);
  }

  #takePicture(): void {
    const { state } = this;
    const driven = this.#driven;
    this.#lcd.drive(driven);
    const { shown, latest, changes, writtenAt } = state;
    // Most pixels stay as they were, so they are compared four at a time.
    const [drivenWords, shownWords] = [new Int32Array(driven.buffer), new Int32Array(shown.buffer)];
    for (let word = 0; word < PIXELS / 4; word++) {
      if (drivenWords[word] === shownWords[word]) continue;
      for (let at = 4 * word; at < 4 * word + 4; at++) {
        if (driven[at] === shown[at]) continue;
        shown[at] = driven[at];
        latest[at] = latest[at] === HISTORY - 1 ? 0 : latest[at] + 1;
        changes[at * HISTORY + latest[at]] = writtenAt;
      }
    }
    state.written.fill(0);
    state.isSending = false;
  }

  /** Age 0 is the latest change. */
  #changedAt(at: number, age: number): number {
    const index = this.state.latest[at] - age;
    return this.state.changes[at * HISTORY + (index < 0 ? index + HISTORY : index)];
  }

  #flickerOf(at: number, now: number): Flicker | undefined {
    const longestRun = LONGEST_RUN_SECONDS * this.#clock.hz;
    let [count, longestCycle] = [0, 0];
    for (; count < CYCLES; count++) {
      const end = this.#changedAt(at, 2 * count);
      const middle = this.#changedAt(at, 2 * count + 1);
      const start = this.#changedAt(at, 2 * count + 2);
      if (end - middle > longestRun || middle - start > longestRun) break;
      longestCycle = Math.max(longestCycle, end - start);
    }
    const to = this.#changedAt(at, 0);
    if (count < LEAST_CYCLES || now - to > STOPPED_AFTER * longestCycle) return undefined;
    return { at, from: this.#changedAt(at, 2 * count), to, count };
  }

  #meanShade(at: number, from: number, to: number): number {
    let [darkTime, end, isDark] = [0, to, this.state.shown[at] === 1];
    for (let age = 0; end > from; age++, isDark = !isDark) {
      const start = age < HISTORY ? Math.max(this.#changedAt(at, age), from) : from;
      if (isDark) darkTime += end - start;
      end = start;
    }
    return Math.round((SHADES * darkTime) / (to - from));
  }
}
