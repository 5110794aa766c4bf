// Draws the map layer by layer, exactly as Tiled does, and then sets whatever moves into that picture.

import type { Screen } from "retrocast/lib";
import { type Board, cyclesOf, floorDivide } from "../cycles.ts";
import { LookFlag, type Rom } from "../rom.ts";
import type { MapWindow } from "../world/map-window.ts";
import { Animator } from "./animator.ts";
import { DrawList } from "./draw-list.ts";
import { lcdPainter } from "./lcd-painter.ts";
import type { Painter } from "./painter.ts";
import { vgaPainter } from "./vga-painter.ts";

/** Keeps the ranks of things above the top of the screen positive. */
const RANK_BIAS = 0x2000;

export class Scene {
  readonly painter: Painter;
  readonly animator: Animator;

  readonly #m: Board;
  readonly #rom: Rom;
  readonly #screen: Screen;
  readonly #list: DrawList;
  /** Two lists follow the layers': the things, and the tiles that can hide them. */
  readonly #things: number;
  readonly #covers: number;

  constructor(m: Board, rom: Rom, screen: Screen) {
    const { layers, listedTiles, listedThings } = rom.view;
    this.#m = m;
    this.#rom = rom;
    this.#screen = screen;
    this.painter = m.id === "vga" ? vgaPainter(m, rom, screen.buffer) : lcdPainter(m, rom, screen.buffer);
    this.animator = new Animator(m, rom);
    this.#list = new DrawList(m, layers + 2, listedTiles + listedThings);
    [this.#things, this.#covers] = [layers, layers + 1];
  }

  /** `left` and `top` are the pixel of the map at the screen's top left. */
  drawMap(window: MapWindow, left: number, top: number, ticks: number, background: number): void {
    const list = this.#list;
    const { looks, view } = this.#rom;
    this.animator.setTime(ticks);
    list.clear();
    this.#listTiles(window, left, top);
    this.#screen.clear(background);
    for (let layer = 0; layer < view.layers; layer++) {
      for (let entry = list.first[layer], following = 0; entry; entry = following) {
        const look = list.look[entry];
        this.painter.draw(this.animator.spriteOf(look), list.x[entry] + looks.x[look], list.y[entry] + looks.y[look]);
        following = list.next[entry];
        if (looks.flags[look] & (LookFlag.upright | LookFlag.overhead)) {
          list.next[entry] = list.first[this.#covers];
          list.first[this.#covers] = entry;
        }
      }
    }
    this.#blankOutside(left, top);
  }

  /** `x` and `y` are the top left of its cell on the screen. Of two on one spot, the one that `isRaised` is in front. */
  addThing(look: number, x: number, y: number, isRaised: boolean): void {
    if (this.#isOnScreen(look, x, y)) this.#list.add(this.#things, (y + RANK_BIAS) * 2 + +isRaised, look, x, y);
  }

  /** From the back to the front. Each is drawn whole, and then the tiles in front of it take their pixels back. */
  drawThings(): void {
    const { painter, animator } = this;
    const list = this.#list;
    const { looks, view } = this.#rom;
    let tested = 0;
    for (let thing = list.first[this.#things]; thing; thing = list.next[thing]) {
      const own = list.look[thing];
      const foot = list.y[thing] + view.cellHeight;
      painter.keep(animator.spriteOf(own), list.x[thing] + looks.x[own], list.y[thing] + looks.y[own]);
      painter.draw(animator.spriteOf(own), list.x[thing] + looks.x[own], list.y[thing] + looks.y[own]);
      for (let cover = list.first[this.#covers]; cover; cover = list.next[cover], tested++) {
        const look = list.look[cover];
        if (looks.flags[look] & LookFlag.overhead || list.y[cover] + looks.foot[look] > foot) {
          painter.restore(animator.spriteOf(look), list.x[cover] + looks.x[look], list.y[cover] + looks.y[look]);
        }
      }
    }
    this.#m.work(tested * cyclesOf(this.#m).thing);
  }

  /** Visits the cells on the screen and those whose tiles could reach it, from the last drawn to the first. */
  #listTiles(window: MapWindow, left: number, top: number): void {
    const { looks, view } = this.#rom;
    const { cellWidth, cellHeight, reach } = view;
    const m = this.#m;
    const firstColumn = Math.max(floorDivide(m, left, cellWidth) - reach.right - window.left, 0);
    const firstRow = Math.max(floorDivide(m, top, cellHeight) - reach.bottom - window.top, 0);
    const lastColumn = floorDivide(m, left + m.width - 1, cellWidth) + reach.left - window.left;
    const lastRow = floorDivide(m, top + m.height - 1, cellHeight) + reach.top - window.top;
    const columns = Math.min(lastColumn + 1, window.width) - firstColumn;
    const rows = Math.min(lastRow + 1, window.height) - firstRow;
    const originX = m.alu.mul32(window.left, cellWidth, 0) - left;
    const originY = m.alu.mul32(window.top, cellHeight, 0) - top;

    for (let down = 0; down < rows; down++) {
      const row = firstRow + (view.bottomUp ? down : rows - 1 - down);
      const y = originY + row * cellHeight;
      for (let across = 0; across < columns; across++) {
        const column = firstColumn + (view.rightToLeft ? across : columns - 1 - across);
        const x = originX + column * cellWidth;
        for (let node = window.stacks[row * window.width + column]; node; node = window.below[node]) {
          const look = window.look[node];
          if (this.#isOnScreen(look, x, y)) this.#list.add(looks.layer[look], looks.rank[look], look, x, y);
        }
      }
    }
    if (rows > 0 && columns > 0) m.work(rows * columns * cyclesOf(m).node);
  }

  #isOnScreen(look: number, cellX: number, cellY: number): boolean {
    const { looks, sprites } = this.#rom;
    const x = cellX + looks.x[look];
    const y = cellY + looks.y[look];
    if (x >= this.#screen.width || y >= this.#screen.height) return false;
    const sprite = this.animator.spriteOf(look);
    return sprite !== 0 && x + sprites.width[sprite] > 0 && y + sprites.height[sprite] > 0;
  }

  #blankOutside(left: number, top: number): void {
    const screen = this.#screen;
    const { width, height } = screen;
    const { bounds } = this.#rom.view;
    const { outside } = this.#rom.colours;
    screen.rect(0, 0, width, bounds.top - top, outside);
    screen.rect(0, 0, bounds.left - left, height, outside);
    screen.rect(Math.max(bounds.right - left, 0), 0, width, height, outside);
    screen.rect(0, Math.max(bounds.bottom - top, 0), width, height, outside);
  }
}
