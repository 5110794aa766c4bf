// Secret walls. A block in motion lies across two cells, and each points at a slot that says how far the block is from it.

import { type Board, costsOf } from "../costs.ts";
import { DOOR_SLOTS, PUSHWALL_SLOTS, Shape, TEXELS } from "../rom.ts";
import type { Axis } from "./collision.ts";
import type { Occupancy } from "./doors.ts";
import type { Grid } from "./grid.ts";

/** 64ths of a cell a tick. */
const SPEED = 2;
const CELLS_TO_GO = 2;

/** A byte for each slot. */
interface Blocks {
  /** 0 when the slot is free. */
  cellsLeft: Uint8Array;
  /** The cell that the block is leaving. */
  x: Uint8Array;
  y: Uint8Array;
  axis: Uint8Array;
  direction: Int8Array;
  progress: Uint8Array;
  /** Its own kind at rest, and those of the open cells that it is leaving and entering. */
  settled: Uint8Array;
  behind: Uint8Array;
  ahead: Uint8Array;
}

export class Pushwalls {
  readonly #m: Board;
  readonly #grid: Grid;
  readonly #blocks: Blocks;

  constructor(m: Board, grid: Grid) {
    const bytes = (): Uint8Array => m.ram.u8(PUSHWALL_SLOTS);
    this.#m = m;
    this.#grid = grid;
    this.#blocks = {
      cellsLeft: bytes(),
      x: bytes(),
      y: bytes(),
      axis: bytes(),
      direction: m.ram.i8(PUSHWALL_SLOTS),
      progress: bytes(),
      settled: bytes(),
      behind: bytes(),
      ahead: bytes(),
    };
  }

  /** Frees every slot. The grid is reset with it. */
  reset(): void {
    this.#m.fill(this.#blocks.cellsLeft, 0);
  }

  /** Starts the push-wall in a cell along an axis, in `direction` 1 or -1. Returns whether it could move. */
  push(cellX: number, cellY: number, axis: Axis, direction: number, isOccupied: Occupancy): boolean {
    const blocks = this.#blocks;
    const slot = blocks.cellsLeft.indexOf(0);
    if (slot < 0) return false;
    const kind = this.#grid.kindAt(cellX, cellY);
    blocks.x[slot] = cellX;
    blocks.y[slot] = cellY;
    blocks.axis[slot] = axis;
    blocks.direction[slot] = direction;
    blocks.settled[slot] = this.#grid.kinds.settled[kind];
    blocks.behind[slot] = this.#grid.kinds.beneath[kind];
    if (!this.#setOff(slot, isOccupied)) return false;
    blocks.cellsLeft[slot] = CELLS_TO_GO;
    return true;
  }

  tick(isOccupied: Occupancy): void {
    const blocks = this.#blocks;
    for (let slot = 0; slot < PUSHWALL_SLOTS; slot++) {
      if (blocks.cellsLeft[slot] === 0) continue;
      this.#moveTo(slot, blocks.progress[slot] + SPEED);
      if (blocks.progress[slot] < TEXELS) continue;
      this.#arrive(slot);
      if (--blocks.cellsLeft[slot] > 0 && !this.#setOff(slot, isOccupied)) blocks.cellsLeft[slot] = 0;
    }
    this.#m.work(PUSHWALL_SLOTS * costsOf(this.#m).slot);
  }

  #nextCell(slot: number): [x: number, y: number] {
    const { x, y, axis, direction } = this.#blocks;
    return axis[slot] === 0 ? [x[slot] + direction[slot], y[slot]] : [x[slot], y[slot] + direction[slot]];
  }

  /** Claims the next cell, if that is plain open floor. */
  #setOff(slot: number, isOccupied: Occupancy): boolean {
    const [grid, blocks] = [this.#grid, this.#blocks];
    const [nextX, nextY] = this.#nextCell(slot);
    const ahead = grid.kindAt(nextX, nextY);
    if (ahead < DOOR_SLOTS || grid.blocks(ahead) || grid.kinds.exit[ahead] || isOccupied(nextX, nextY)) return false;

    const cell = grid.indexOf(blocks.x[slot], blocks.y[slot]);
    grid.cells[cell] = blocks.behind[slot];
    grid.lend(cell, kindBehind(slot));
    blocks.ahead[slot] = grid.lend(grid.indexOf(nextX, nextY), kindAhead(slot));
    for (const kind of [kindBehind(slot), kindAhead(slot)]) {
      grid.kinds.shape[kind] = Shape.moving;
      grid.kinds.texture[kind] = grid.kinds.texture[blocks.settled[slot]];
    }
    this.#moveTo(slot, 0);
    return true;
  }

  #moveTo(slot: number, progress: number): void {
    const isForward = this.#blocks.direction[slot] > 0;
    const slid = this.#grid.slid[this.#blocks.axis[slot]];
    this.#blocks.progress[slot] = progress;
    slid[kindBehind(slot)] = isForward ? progress : -progress;
    slid[kindAhead(slot)] = isForward ? progress - TEXELS : TEXELS - progress;
  }

  #arrive(slot: number): void {
    const [grid, blocks] = [this.#grid, this.#blocks];
    grid.cells[grid.indexOf(blocks.x[slot], blocks.y[slot])] = blocks.behind[slot];
    [blocks.x[slot], blocks.y[slot]] = this.#nextCell(slot);
    grid.cells[grid.indexOf(blocks.x[slot], blocks.y[slot])] = blocks.settled[slot];
    blocks.behind[slot] = blocks.ahead[slot];
  }
}

const kindBehind = (slot: number): number => DOOR_SLOTS + (slot << 1);
const kindAhead = (slot: number): number => kindBehind(slot) + 1;
