// One view of a world that has more colours than the DAC: drawn in full colour, and given a palette of its own.
// RAM has room for a band of rows only, so the view is drawn twice: to see its colours, and then to match them.

import type { Screen } from "retrocast/lib";
import type { TileMachine } from "../machine.ts";
import type { Box, Originals, Rom } from "../rom.ts";
import type { MapWindow } from "../world/map-window.ts";
import { ViewPalette } from "./view-palette.ts";
import { VisibleTiles } from "./visible-tiles.ts";

const BAND_ROWS = 20;
const HASH_PRIME = 0x0100_0193;
/** A pixel's alpha times its sprite's opacity, where both are full. */
const SOLID = 255 * 255;

export class TrueColourView {
  readonly #m: TileMachine;
  readonly #rom: Rom;
  readonly #originals: Originals;
  readonly #screen: Screen;
  readonly #visibleTiles: VisibleTiles;
  readonly #palette: ViewPalette;
  /** Red, green and blue, at 8 bits. */
  readonly #band: Uint8Array;
  #bandTop = 0;
  /** A hash of what was last drawn. */
  #drawn: number | undefined;

  constructor(m: TileMachine, rom: Rom, originals: Originals, screen: Screen) {
    this.#m = m;
    this.#rom = rom;
    this.#originals = originals;
    this.#screen = screen;
    this.#visibleTiles = new VisibleTiles(m, rom);
    this.#palette = new ViewPalette(m, screen.buffer.length);
    this.#band = m.ram.u8(screen.width * BAND_ROWS * 3);
  }

  /** On black. `left` and `top` are the pixel of the map at the screen's top left. */
  drawMap(window: MapWindow, left: number, top: number, ticks: number): void {
    const [palette, screen] = [this.#palette, this.#screen];
    this.#visibleTiles.listTiles(window, left, top, ticks);
    // Fitting a palette takes seconds on a 486, so it waits for an animation in view to move on.
    let shown = 0;
    this.#forEachTile((sprite, x, y) => {
      shown = (Math.imul(shown, HASH_PRIME) + sprite + (x << 16) + (y << 24)) | 0;
    });
    if (shown === this.#drawn) return;
    this.#drawn = shown;

    palette.clear();
    this.#forEachPixel(left, top, (pixel, red, green, blue) => palette.see(pixel, red, green, blue));
    palette.fit();
    this.#forEachPixel(left, top, (pixel, red, green, blue) => {
      screen.buffer[pixel] = palette.nearest(red, green, blue);
    });
    screen.setPalette(palette.dac);
  }

  /** Gives each pixel's colour at the DAC's 6 bits. */
  #forEachPixel(left: number, top: number, visit: (pixel: number, ...rgb: [number, number, number]) => void): void {
    const { width, height } = this.#screen;
    const { bounds } = this.#rom.view;
    const band = this.#band;
    let pixel = 0;
    for (this.#bandTop = 0; this.#bandTop < height; this.#bandTop += BAND_ROWS) {
      const limits = {
        left: Math.max(bounds.left - left, 0),
        top: Math.max(bounds.top - top, this.#bandTop),
        right: Math.min(bounds.right - left, width),
        bottom: Math.min(bounds.bottom - top, this.#bandTop + BAND_ROWS),
      };
      this.#m.fill(band, 0);
      this.#forEachTile((sprite, x, y) => this.#blend(sprite, x, y, limits));
      for (let at = 0; at < band.length; at += 3) visit(pixel++, band[at] >> 2, band[at + 1] >> 2, band[at + 2] >> 2);
    }
  }

  /** In drawing order, with the sprite's top left on the screen. */
  #forEachTile(visit: (sprite: number, x: number, y: number) => void): void {
    const { list, animator } = this.#visibleTiles;
    const { looks, view } = this.#rom;
    for (let layer = 0; layer < view.layers; layer++) {
      for (let entry = list.first[layer]; entry; entry = list.next[entry]) {
        const look = list.look[entry];
        visit(animator.spriteOf(look), list.x[entry] + looks.x[look], list.y[entry] + looks.y[look]);
      }
    }
  }

  /** Rounds once, as Qt does. */
  #blend(sprite: number, x: number, y: number, limits: Box): void {
    const { bytes, width, height, start } = this.#originals;
    const opacity = this.#originals.opacity[sprite];
    const band = this.#band;
    const [left, right] = [Math.max(x, limits.left), Math.min(x + width[sprite], limits.right)];
    const [top, bottom] = [Math.max(y, limits.top), Math.min(y + height[sprite], limits.bottom)];
    if (left >= right || top >= bottom) return;
    for (let row = top; row < bottom; row++) {
      let from = start[sprite] + ((row - y) * width[sprite] + left - x) * 4;
      let to = ((row - this.#bandTop) * this.#screen.width + left) * 3;
      for (let column = left; column < right; column++, from += 4, to += 3) {
        const clearness = SOLID - bytes[from + 3] * opacity;
        if (clearness === SOLID) continue;
        for (let channel = 0; channel < 3; channel++) {
          const mixed = bytes[from + channel] * opacity * 255 + band[to + channel] * clearness;
          band[to + channel] = Math.round(mixed / SOLID);
        }
      }
    }
  }
}
