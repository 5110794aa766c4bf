// The VGA's driver: a byte a pixel, each looked up in a texture and then in a row of the shade table.

import type { Machine } from "retrocast/guest";
import { costsOf } from "../costs.ts";
import { CLEAR, ONE, SHADES, type Tables, type VgaArt } from "../rom.ts";
import type { Painter, Scene } from "./painter.ts";
import { SIDE_Y } from "./rays.ts";
import type { Billboard } from "./sprites.ts";

const WIDTH = 320;
const ICON_SIDE = 16;

/** Light falls by two shades a cell, as far as this. Walls that face north or south are darker by the rest. */
const FURTHEST_SHADE = 24;
const SIDE_SHADES = SHADES - 1 - FURTHEST_SHADE;

// The inner loops spell out their shifts, since a bundled constant is a variable that each pixel would load. An image
// starts at its number << 12, a line of it at << 6, and a shade at << 8.

export class VgaPainter implements Painter {
  readonly firstFloorRow = 0;

  readonly #m: Machine<"vga">;
  readonly #scene: Scene;
  readonly #art: VgaArt;
  readonly #reciprocals: Int32Array;
  /** For each row from the horizon: the shade of the floor there, and of whatever stands on it. */
  readonly #rowShades: Uint8Array;
  /** Where the first row below the horizon starts in the buffer. */
  #horizon = 0;

  constructor(m: Machine<"vga">, scene: Scene, art: VgaArt, { rowReciprocals }: Tables) {
    this.#m = m;
    this.#scene = scene;
    this.#art = art;
    this.#reciprocals = rowReciprocals;
    this.#rowShades = m.ram.u8(rowReciprocals.length);
    this.resize();
  }

  resize(): void {
    const { alu } = this.#m;
    const { camera, isShaded } = this.#scene;
    const { left, top, height } = camera.viewport;
    this.#horizon = alu.mulWide(top + (height >> 1), WIDTH) + left;
    for (let row = 0; isShaded && row < this.#rowShades.length; row++) {
      const depth = alu.mul32(camera.wallScale, this.#reciprocals[row], 28);
      this.#rowShades[row] = Math.max(0, Math.min((depth - ONE) >> 15, FURTHEST_SHADE));
    }
  }

  background(isMapped: boolean): void {
    if (isMapped) return;
    const { buffer, camera, grid } = this.#scene;
    const { flatColours, shades } = this.#art;
    const { width, height } = camera.viewport;
    const ground = grid.kindAt(camera.x >> 16, camera.y >> 16);
    const [floor, ceiling] = [flatColours[grid.kinds.floor[ground]], flatColours[grid.kinds.ceiling[ground]]];
    for (let row = 0, below = this.#horizon, above = below - WIDTH; row < height >> 1; row++) {
      const shade = this.#rowShades[row] << 8;
      this.#m.fill(buffer.subarray(below, below + width), shades[shade + floor]);
      this.#m.fill(buffer.subarray(above, above + width), shades[shade + ceiling]);
      below += WIDTH;
      above -= WIDTH;
    }
  }

  span(row: number, from: number, to: number, x: number, y: number, stepX: number, stepY: number): void {
    const { buffer, grid } = this.#scene;
    const { cells, rowStarts } = grid;
    const { floor: floors, ceiling: ceilings } = grid.kinds;
    const { flats, shades } = this.#art;
    const shade = this.#rowShades[row] << 8;
    const rowOffset = (row << 8) + (row << 6);
    const below = (this.#horizon + rowOffset) | 0;
    const above = (this.#horizon - rowOffset - WIDTH) | 0;

    for (let column = from; column < to; ) {
      const entryX = x;
      const entryY = y;
      const kind = cells[rowStarts[y >>> 24] + (x >>> 24)];
      const floor = floors[kind] << 12;
      const ceiling = ceilings[kind] << 12;
      do {
        const texel = ((y >> 12) & 0xfc0) | ((x >> 18) & 63);
        buffer[(below + column) | 0] = shades[shade | flats[floor | texel]];
        buffer[(above + column) | 0] = shades[shade | flats[ceiling | texel]];
        x = (x + stepX) | 0;
        y = (y + stepY) | 0;
        column++;
      } while (column < to && ((x ^ entryX) | (y ^ entryY)) >> 24 === 0);
    }
  }

  /** A column is drawn outward from the horizon, both ways at once, so clipping it is only stopping early. */
  walls(): void {
    const { alu } = this.#m;
    const { buffer, camera, rays, walls, isShaded } = this.#scene;
    const { walls: textures, shades } = this.#art;
    const { width, height } = camera.viewport;
    const sideShades = isShaded ? SIDE_SHADES : 0;
    let pairs = 0;

    for (let column = 0; column < width; column++) {
      const rows = Math.min(walls.rows[column], height >> 1);
      if (rows === 0) continue;
      const halfHeight = walls.halfHeight[column];
      const shade = (this.#shadeAt(halfHeight) + (rays.side[column] & SIDE_Y ? sideShades : 0)) << 8;
      const middle = (rays.texture[column] << 12) | (rays.texel[column] << 6) | 32;
      // The last row's middle may lie a sliver past the wall's end; the step is held so that it stays in the texture.
      const step = alu.div32(32 * ONE, Math.max(halfHeight, (rows << 16) - ONE / 2 + 1));
      let below = (this.#horizon + column) | 0;
      let above = (below - WIDTH) | 0;
      for (let row = 0, offset = step >> 1; row < rows; row++) {
        buffer[below] = shades[shade | textures[middle | (offset >> 16)]];
        buffer[above] = shades[shade | textures[(middle | (offset >> 16)) ^ 63]];
        offset = (offset + step) | 0;
        below = (below + 320) | 0;
        above = (above - 320) | 0;
      }
      pairs += rows;
    }
    const costs = costsOf(this.#m);
    this.#m.work(width * costs.wallColumn + 2 * pairs * costs.wallPixel);
  }

  sprite({ sprite, centre, foot, halfWidth, halfHeight }: Billboard): void {
    if (halfHeight < ONE / 4) return;
    const { alu } = this.#m;
    const { buffer, camera, walls } = this.#scene;
    const { sprites, shades } = this.#art;
    const { width, height } = camera.viewport;
    const costs = costsOf(this.#m);
    const shade = this.#shadeAt(foot) << 8;

    // The pixels whose middles lie inside the billboard. Rows count from the horizon.
    const [left, top] = [centre - halfWidth, foot - (halfHeight << 1)];
    const [firstColumn, endColumn] = [Math.max(pixelFrom(left), 0), Math.min(pixelFrom(centre + halfWidth), width)];
    const [firstRow, endRow] = [Math.max(pixelFrom(top), -height >> 1), Math.min(pixelFrom(foot), height >> 1)];
    if (firstRow >= endRow) return;
    const [stepU, stepV] = [alu.div32(32 * ONE, halfWidth), alu.div32(32 * ONE, halfHeight)];
    const firstV = alu.mul32((firstRow << 16) + ONE / 2 - top, stepV);
    const firstPixel = this.#horizon + alu.mulWide(firstRow, WIDTH);

    let u = alu.mul32((firstColumn << 16) + ONE / 2 - left, stepU);
    let cycles = 0;
    for (let column = firstColumn; column < endColumn; column++, u += stepU) {
      cycles += costs.spriteColumn;
      if (walls.halfHeight[column] >= foot) continue;
      const line = (sprite << 12) | ((u >> 16) << 6);
      for (let row = firstRow, v = firstV, at = firstPixel + column; row < endRow; row++, v += stepV, at += 320) {
        const colour = sprites[line | (v >> 16)];
        if (colour !== CLEAR) buffer[at] = shades[shade | colour];
      }
      cycles += (endRow - firstRow) * costs.spritePixel;
    }
    this.#m.work(cycles);
  }

  icon(sprite: number, left: number, top: number): void {
    const { buffer } = this.#scene;
    for (let y = 0, at = this.#m.alu.mulWide(top, WIDTH) + left; y < ICON_SIDE; y++, at += WIDTH) {
      for (let x = 0; x < ICON_SIDE; x++) {
        const colour = this.#art.sprites[(sprite << 12) | (((x << 2) + 2) << 6) | ((y << 2) + 2)];
        if (colour !== CLEAR) buffer[at + x] = colour;
      }
    }
    this.#m.work(ICON_SIDE * ICON_SIDE * costsOf(this.#m).spritePixel);
  }

  #shadeAt(halfHeight: number): number {
    return this.#rowShades[Math.min(halfHeight >> 16, this.#rowShades.length - 1)];
  }
}

/** The first pixel whose middle is at or past a 16.16 edge. */
function pixelFrom(edge: number): number {
  return (edge + ONE / 2 - 1) >> 16;
}
