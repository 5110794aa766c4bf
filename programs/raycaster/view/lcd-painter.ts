// The TI-83's driver: a line drawing, a bit a pixel. Walls are outlined and lose their texture with distance, since at
// 96x64 an edge says more than any dither. Scaling is by table, with no multiply or divide.

import type { Machine } from "retrocast/guest";
import { costsOf } from "../costs.ts";
import { LCD_TALLEST, LCD_TALLEST_TABLE, LCD_TEXELS, type LcdArt, ONE } from "../rom.ts";
import type { Painter, Scene } from "./painter.ts";
import { SIDE_Y } from "./rays.ts";
import type { Billboard } from "./sprites.ts";

const ROW_BYTES = 12;
const MIDDLE = LCD_TEXELS / 2;

/** Half-heights from which the 32x32 art is used, and the 16x16: each has a pixel for every texel by then. */
const NEAR_ROWS = 16;
const FAR_ROWS = 8;
/** Sprites keep their detail a little further off, having less of it to lose. */
const NEAR_SPRITE_ROWS = 12;
/** Floor marks further off than this would fall between the rows and flicker. */
const FIRST_FLOOR_ROW = 14;
const ICON_ROWS = 4;

export class LcdPainter implements Painter {
  readonly firstFloorRow = FIRST_FLOOR_ROW;

  readonly #m: Machine<"ti83">;
  readonly #scene: Scene;
  readonly #art: LcdArt;
  /** The texels that a sprite's rows and columns show, counted outward from its middle. */
  readonly #spriteTexels: Uint8Array;
  /** The first row below the horizon. */
  #horizon = 0;

  constructor(m: Machine<"ti83">, scene: Scene, art: LcdArt) {
    this.#m = m;
    this.#scene = scene;
    this.#art = art;
    this.#spriteTexels = m.ram.u8(LCD_TALLEST);
    this.resize();
  }

  resize(): void {
    const { top, height } = this.#scene.camera.viewport;
    this.#horizon = top + (height >> 1);
  }

  /** The viewport's sides fall on whole bytes. */
  background(): void {
    const { buffer, camera } = this.#scene;
    const { left, top, width, height } = camera.viewport;
    for (let y = top, at = byteOf(left, top); y < top + height; y++, at += ROW_BYTES) {
      this.#m.fill(buffer.subarray(at, at + (width >> 3)), 0);
    }
  }

  span(row: number, from: number, to: number, x: number, y: number, stepX: number, stepY: number): void {
    const { grid, camera } = this.#scene;
    const { flats } = this.#art;
    const { left } = camera.viewport;
    for (let column = from; column < to; column++, x = (x + stepX) | 0, y = (y + stepY) | 0) {
      if ((column + row) & 1) continue;
      const kind = grid.kindAt(x >>> 24, y >>> 24);
      const [line, bit] = [(y >> 21) & 7, 1 << ((x >> 21) & 7)];
      if (flats[(grid.kinds.floor[kind] << 3) | line] & bit) this.#plot(left + column, this.#horizon + row, 1);
      if (flats[(grid.kinds.ceiling[kind] << 3) | line] & bit) this.#plot(left + column, this.#horizon - 1 - row, 1);
    }
  }

  walls(): void {
    const { width, height } = this.#scene.camera.viewport;
    const costs = costsOf(this.#m);
    let pairs = 0;
    for (let column = 0; column < width; column++) {
      const rows = Math.max(this.#scene.walls.rows[column], 1);
      const shown = Math.min(rows, height >> 1);
      const outlineFrom = Math.min(this.#outlineFrom(column, rows), shown);
      this.#texture(column, rows, outlineFrom);
      this.#ink(column, outlineFrom, shown);
      pairs += shown;
    }
    this.#m.work(width * costs.wallColumn + 2 * pairs * costs.wallPixel);
  }

  sprite({ sprite, centre, foot, halfHeight }: Billboard): void {
    const { camera, walls } = this.#scene;
    const { left, top, width, height } = camera.viewport;
    const rows = Math.max(1, Math.min(rounded(halfHeight), LCD_TALLEST));
    const [middleX, middleY] = [rounded(centre), this.#horizon + rounded(foot) - rows];
    const [firstY, endY] = [Math.max(middleY - rows, top), Math.min(middleY + rows, top + height)];
    this.#scaleSprite(rows);
    for (let column = Math.max(middleX - rows, 0); column < Math.min(middleX + rows, width); column++) {
      if (walls.halfHeight[column] >= foot) continue;
      this.#spriteColumn(sprite, rows, column - middleX, left + column, middleY, firstY, endY);
    }
  }

  icon(sprite: number, left: number, top: number): void {
    const middleY = top + ICON_ROWS;
    this.#scaleSprite(ICON_ROWS);
    for (let offset = -ICON_ROWS; offset < ICON_ROWS; offset++) {
      this.#spriteColumn(sprite, ICON_ROWS, offset, left + ICON_ROWS + offset, middleY, top, middleY + ICON_ROWS);
    }
  }

  /**
   * The row from which a column is outline: its last row, or enough to join up with a shorter neighbour. Where two
   * faces or two textures meet, the whole of the nearer column is.
   */
  #outlineFrom(column: number, rows: number): number {
    const { camera, rays, walls } = this.#scene;
    let from = rows - 1;
    for (const other of [column - 1, column + 1]) {
      if (other < 0 || other >= camera.viewport.width) continue;
      const isJoined = rays.continuesFace(Math.max(column, other)) && rays.texture[column] === rays.texture[other];
      const nearerBy = walls.halfHeight[column] - walls.halfHeight[other];
      if (isJoined) from = Math.min(from, walls.rows[other]);
      else if (nearerBy > 0 || (nearerBy === 0 && column < other)) return 0;
    }
    return from;
  }

  /** Draws the first `count` rows on each side of the horizon, of a wall whose half-height is `rows`. */
  #texture(column: number, rows: number, count: number): void {
    const { camera, rays, isShaded } = this.#scene;
    const { walls, farWalls, steps, stepsAt, tallSteps } = this.#art;
    const x = camera.viewport.left + column;
    const [texture, texel] = [rays.texture[column], rays.texel[column]];

    if (rows < FAR_ROWS) {
      const isDim = isShaded && (rays.side[column] & SIDE_Y) !== 0;
      if (farWalls[texture << 4] === 0xffff && farWalls[(texture << 4) | 8] === 0xffff) this.#ink(column, 0, count);
      else if (isDim) this.#stipple(x, count);
      return;
    }
    const coarse = rows < NEAR_ROWS ? 1 : 0;
    const bits = coarse ? farWalls[(texture << 4) | (texel >> 2)] : walls[(texture << 5) | (texel >> 1)];
    const drawPair = (row: number, offset: number): void => {
      this.#plot(x, this.#horizon + row, (bits >>> ((MIDDLE + offset) >> coarse)) & 1);
      this.#plot(x, this.#horizon - 1 - row, (bits >>> ((MIDDLE - 1 - offset) >> coarse)) & 1);
    };
    if (rows <= LCD_TALLEST_TABLE) {
      for (let row = 0, at = stepsAt[rows], offset = 0; row < count; row++) {
        offset += steps[at++];
        drawPair(row, offset);
      }
    } else {
      const step = tallSteps[Math.min(rows, LCD_TALLEST) - LCD_TALLEST_TABLE - 1];
      for (let row = 0, offset = step >> 1; row < count; row++, offset += step) drawPair(row, offset >> 9);
    }
  }

  #stipple(x: number, count: number): void {
    for (let y = this.#horizon - count; y < this.#horizon + count; y++) this.#plot(x, y, ~(x | y) & 1);
  }

  #ink(column: number, from: number, to: number): void {
    const x = this.#scene.camera.viewport.left + column;
    for (let row = from; row < to; row++) {
      this.#plot(x, this.#horizon + row, 1);
      this.#plot(x, this.#horizon - 1 - row, 1);
    }
  }

  /** LCD pixels are square, so the walls' tables scale a sprite both ways. */
  #scaleSprite(rows: number): void {
    const { steps, stepsAt, tallSteps } = this.#art;
    const texels = this.#spriteTexels;
    if (rows <= LCD_TALLEST_TABLE) {
      for (let row = 0, at = stepsAt[rows], offset = 0; row < rows; row++) {
        offset += steps[at++];
        texels[row] = offset;
      }
    } else {
      const step = tallSteps[rows - LCD_TALLEST_TABLE - 1];
      for (let row = 0, offset = step >> 1; row < rows; row++, offset += step) texels[row] = offset >> 9;
    }
    this.#m.work(rows * costsOf(this.#m).wallPixel);
  }

  /** `offset` is the column's place from the sprite's middle. */
  #spriteColumn(
    sprite: number,
    rows: number,
    offset: number,
    x: number,
    middleY: number,
    from: number,
    to: number,
  ): void {
    const coarse = rows < NEAR_SPRITE_ROWS ? 1 : 0;
    const columns = coarse ? this.#art.farSprites : this.#art.sprites;
    const at = (sprite << (6 - coarse)) + (this.#spriteTexel(offset) >> coarse);
    const [ink, mask] = [columns[at], columns[at + (LCD_TEXELS >> coarse)]];
    const costs = costsOf(this.#m);
    this.#m.work(costs.spriteColumn);
    if (mask === 0 || from >= to) return;
    for (let y = from; y < to; y++) {
      const texel = this.#spriteTexel(y - middleY) >> coarse;
      if ((mask >>> texel) & 1) this.#plot(x, y, (ink >>> texel) & 1);
    }
    this.#m.work((to - from) * costs.spritePixel);
  }

  #spriteTexel(offset: number): number {
    return offset < 0 ? MIDDLE - 1 - this.#spriteTexels[-1 - offset] : MIDDLE + this.#spriteTexels[offset];
  }

  #plot(x: number, y: number, isDark: number): void {
    const { buffer } = this.#scene;
    const [at, bit] = [byteOf(x, y), 0x80 >> (x & 7)];
    buffer[at] = isDark ? buffer[at] | bit : buffer[at] & ~bit;
  }
}

function byteOf(x: number, y: number): number {
  return (y << 3) + (y << 2) + (x >> 3);
}

function rounded(value: number): number {
  return (value + ONE / 2) >> 16;
}
