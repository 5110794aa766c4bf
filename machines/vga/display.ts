// Draws rows as the beam passes them, lazily: nothing happens until something that they depend on is about to change,
// or until the picture is wanted. A row is drawn when the beam is halfway along its first scanline.

import type { Picture } from "../parts/picture.ts";
import { copyOf, Device } from "../parts/state.ts";
import type { Beam } from "./beam.ts";
import { pictureOf } from "./colouring.ts";
import type { Crtc } from "./crtc.ts";
import { beginRefresh, type Refresh, scanRows, type View } from "./refresh.ts";
import { type HasPlanes, RowPainter } from "./row-painter.ts";

interface Drawing {
  refresh: Refresh;
  pixels: Uint8Array;
}

interface DisplayState {
  current: Drawing;
  previous: Drawing;
  /** The start address for the next refresh, once this one's retrace has begun. */
  latchedStart: number | undefined;
}

export class Display extends Device<DisplayState> {
  /** Until this cycle, no more of the picture falls due. */
  due = Number.NEGATIVE_INFINITY;
  protected state: DisplayState;
  readonly #beam: Beam;
  readonly #crtc: Crtc;
  readonly #painter: RowPainter;
  readonly #view: () => View;
  /** Most frames change no register, so they share the rows that were scanned from the same inputs. */
  #lastSettled: { inputs: unknown[]; refresh: Refresh } | undefined;

  constructor(beam: Beam, crtc: Crtc, memory: HasPlanes, view: () => View) {
    super();
    this.#beam = beam;
    this.#crtc = crtc;
    this.#painter = new RowPainter(memory);
    this.#view = view;
    const blank = (): Drawing => {
      const refresh = this.settledRefresh();
      return { refresh, pixels: new Uint8Array(refresh.geometry.width * refresh.geometry.height) };
    };
    this.state = { current: blank(), previous: blank(), latchedStart: undefined };
  }

  /** The refresh that the beam is in. It gains rows as the display catches up. */
  get refresh(): Refresh {
    return this.state.current.refresh;
  }

  /** Call before anything changes that the picture depends on. */
  catchUp(): void {
    const beam = this.#beam;
    const { refresh: number, line, dot } = beam.position();
    // Of the refreshes that have gone by, only the last can still be asked for.
    if (number > this.refresh.number + 1) this.#begin(number - 1);
    if (number > this.refresh.number) this.#begin(number);

    const { visibleDots, retraceLine, lines } = beam.timing;
    const { height, rowLines } = this.refresh.geometry;
    const linesPassed = dot >= visibleDots / 2 ? line + 1 : line;
    this.#drawRows(Math.min(Math.ceil(linesPassed / rowLines), height));
    if (line >= retraceLine) this.state.latchedStart ??= this.#crtc.start;

    const drawn = this.refresh.scanned;
    const nextRow = drawn < height ? beam.cycleAt(number, drawn * rowLines, visibleDots / 2) : Number.POSITIVE_INFINITY;
    this.due = Math.min(nextRow, beam.cycleAt(number, line < retraceLine ? retraceLine : lines));
  }

  /** The last whole refresh, as the beam drew it. */
  picture(): Picture {
    this.catchUp();
    const { current, previous } = this.state;
    const { refresh, pixels } = current.refresh.scanned < current.refresh.geometry.height ? previous : current;
    return pictureOf(refresh, pixels.slice());
  }

  /** A whole refresh as the registers stand, with the start address already in effect. */
  settledRefresh(): Refresh {
    const view = this.#view();
    const { geometry } = view.layout;
    const { start, firstRowScan } = this.#crtc;
    const number = this.#beam.position().refresh;
    const inputs = [view.layout, view.colours, start, firstRowScan];
    if (!this.#lastSettled?.inputs.every((input, at) => input === inputs[at])) {
      this.#lastSettled = { inputs, refresh: beginRefresh(number, geometry, start, firstRowScan) };
      scanRows(this.#lastSettled.refresh, view, geometry.height);
    }
    return { ...this.#lastSettled.refresh, number };
  }

  /** A row never changes, so it is not copied. */
  override save(spare?: DisplayState): DisplayState {
    const copy = ({ refresh, pixels }: Drawing, unused?: Drawing): Drawing => ({
      refresh: { ...refresh, rows: refresh.rows.slice(0, refresh.scanned) },
      pixels: copyOf(pixels, unused?.pixels.length === pixels.length ? unused.pixels : undefined),
    });
    const { current, previous, latchedStart } = this.state;
    return { current: copy(current, spare?.current), previous: copy(previous, spare?.previous), latchedStart };
  }

  override restore(state: DisplayState): void {
    super.restore(state);
    this.due = 0;
  }

  #begin(number: number): void {
    const { current, previous, latchedStart } = this.state;
    this.#drawRows(current.refresh.geometry.height);
    const { geometry } = this.#view().layout;
    const start = (number === current.refresh.number + 1 ? latchedStart : undefined) ?? this.#crtc.start;
    const refresh = beginRefresh(number, geometry, start, this.#crtc.firstRowScan, current.refresh);
    const size = geometry.width * geometry.height;
    const pixels = previous.pixels.length === size ? previous.pixels : new Uint8Array(size);
    this.state = { current: { refresh, pixels }, previous: current, latchedStart: undefined };
  }

  #drawRows(count: number): void {
    const { refresh, pixels } = this.state.current;
    const drawn = refresh.scanned;
    if (drawn >= count) return;
    scanRows(refresh, this.#view(), count);
    this.#painter.paint(refresh, pixels, drawn);
  }
}
