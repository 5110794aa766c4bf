// From the planes to one row of pixels, in each of the four formats. A pixel is the value that enters the attribute
// controller; colouring.ts turns it into a colour.

import type { Refresh, Row } from "./refresh.ts";
import { GLYPH_BYTES } from "./sequencer.ts";
import { PLANE_BYTES } from "./video-memory.ts";

/** The widest picture is 256 columns of 9 pixels. Fetched 4 pixels at a time, and panned, it takes 578, rounded up to fours. */
const MOST_FETCHES = 580;
/** The cursor is on for 8 refreshes and off for 8; blinking characters for 16. */
const CURSOR_PHASE = 8;
const BLINK_PHASE = 16;

/** Four bits as four pixels of 0 or 1, with the highest bit leftmost. */
const PIXELS_OF_NIBBLE = Int32Array.from(
  { length: 16 },
  (_, bits) => (bits >> 3) | ((bits & 4) << 6) | ((bits & 2) << 15) | ((bits & 1) << 24),
);

export interface HasPlanes {
  readonly planes: Int32Array;
}

export class RowPainter {
  readonly #memory: HasPlanes;
  /** The four planes' bytes for each column of the row. */
  readonly #fetched = new Int32Array(MOST_FETCHES);
  readonly #fetchedBytes = new Uint8Array(this.#fetched.buffer);
  readonly #line = new Uint8Array(MOST_FETCHES * 4 + 16);
  readonly #lineWords = new Int32Array(this.#line.buffer);
  readonly #lineView = new DataView(this.#line.buffer);
  #shown: { line: Uint8Array; panning: number; pixels: Uint8Array } = {
    line: this.#line,
    panning: 0,
    pixels: this.#line,
  };

  constructor(memory: HasPlanes) {
    this.#memory = memory;
  }

  /** Paints the refresh's rows, from row `from` on, into the pixels of its whole picture. */
  paint({ number, geometry: { width }, rows, scanned }: Refresh, pixels: Uint8Array, from = 0): void {
    for (let y = from; y < scanned; y++) {
      const row = rows[y];
      const { format, pixelsPerColumn } = row.layout;
      const columns = Math.ceil((width + row.panning) / pixelsPerColumn);
      this.#fetch(row, columns);
      if (format === "planar") this.#planar(columns);
      else if (format === "cga") this.#cga(columns);
      else if (format === "text") this.#text(row, columns, number);
      pixels.set(this.#shownOf(format === "bytes" ? this.#fetchedBytes : this.#line, row.panning, width), y * width);
    }
  }

  /** Making a view takes longer than copying from it, so the last is kept. */
  #shownOf(line: Uint8Array, panning: number, width: number): Uint8Array {
    const last = this.#shown;
    if (last.line !== line || last.panning !== panning || last.pixels.length !== width)
      this.#shown = { line, panning, pixels: line.subarray(panning, panning + width) };
    return this.#shown.pixels;
  }

  #fetch({ address, rowScan, layout }: Row, columns: number): void {
    const { countShift, unitShift, wrapBit, bankBits } = layout.addressing;
    const { planes } = this.#memory;
    const fetched = this.#fetched;
    const wrapMask = unitShift === 1 ? 1 : 0;
    const kept = (PLANE_BYTES - 1) & ~(bankBits << 13);
    const bank = (rowScan & bankBits) << 13;
    if (countShift === 0 && wrapMask === 0) {
      // Four columns a turn, since V8 looks an array up afresh at each.
      const step = 1 << unitShift;
      for (let column = 0, at = address << unitShift; column < columns; column += 4, at += 4 * step) {
        fetched[column] = planes[(at & kept) | bank];
        fetched[column + 1] = planes[((at + step) & kept) | bank];
        fetched[column + 2] = planes[((at + 2 * step) & kept) | bank];
        fetched[column + 3] = planes[((at + 3 * step) & kept) | bank];
      }
      return;
    }
    for (let column = 0; column < columns; column++) {
      const counter = address + (column >> countShift);
      fetched[column] = planes[(((counter << unitShift) | ((counter >> wrapBit) & wrapMask)) & kept) | bank];
    }
  }

  /** Each plane gives one bit of eight pixels. */
  #planar(columns: number): void {
    for (let half = 0; half < columns * 2; half++) {
      const bits = this.#fetched[half >> 1] >> (half & 1 ? 0 : 4);
      this.#lineWords[half] =
        PIXELS_OF_NIBBLE[bits & 15] |
        (PIXELS_OF_NIBBLE[(bits >> 8) & 15] << 1) |
        (PIXELS_OF_NIBBLE[(bits >> 16) & 15] << 2) |
        (PIXELS_OF_NIBBLE[(bits >> 24) & 15] << 3);
    }
  }

  /** Plane 0 gives two bits of four pixels and plane 1 of the next four. Planes 2 and 3 add two more bits to them. */
  #cga(columns: number): void {
    for (let x = 0; x < columns * 8; x++) {
      const bits = this.#fetched[x >> 3] >> ((x & 4) * 2 + 6 - (x & 3) * 2);
      this.#line[x] = (bits & 3) | ((bits >> 14) & 12);
    }
  }

  /** Plane 0 gives the character, plane 1 its attribute, and plane 2 the font. */
  #text({ address, rowScan, layout }: Row, columns: number, refreshNumber: number): void {
    const { fonts, joinsLines, blinks, underlineRowScan, cursor } = layout.text;
    const { planes } = this.#memory;
    const line = this.#lineView;
    const showsCursor = cursor && !(refreshNumber & CURSOR_PHASE) && rowScan >= cursor.top && rowScan <= cursor.bottom;
    const cursorColumn = showsCursor ? (cursor.address - address) & 0xffff : -1;
    const hidesBlinking = blinks && (refreshNumber & BLINK_PHASE) !== 0;

    for (let column = 0, x = 0; column < columns; column++, x += layout.pixelsPerColumn) {
      const character = this.#fetched[column] & 0xff;
      const attribute = (this.#fetched[column] >> 8) & 0xff;
      // Nine dots, with the leftmost in bit 8.
      let dots = (planes[fonts[(attribute >> 3) & 1] + character * GLYPH_BYTES + rowScan] >> 15) & 0x1fe;
      if (joinsLines && (character & 0xe0) === 0xc0) dots |= (dots >> 1) & 1;
      if (rowScan === underlineRowScan && (attribute & 0x77) === 1) dots = 0x1ff;
      if (hidesBlinking && attribute & 0x80) dots = 0;
      if (column === cursorColumn) dots = 0x1ff;

      const paper = (attribute >> 4) & (blinks ? 7 : 15);
      const toInk = paper ^ (attribute & 15);
      const papers = paper * 0x01010101;
      line.setInt32(x, papers ^ Math.imul(PIXELS_OF_NIBBLE[dots >> 5], toInk), true);
      line.setInt32(x + 4, papers ^ Math.imul(PIXELS_OF_NIBBLE[(dots >> 1) & 15], toInk), true);
      // In cells of eight pixels, the next one covers this.
      line.setUint8(x + 8, paper ^ (toInk & -(dots & 1)));
    }
  }
}
