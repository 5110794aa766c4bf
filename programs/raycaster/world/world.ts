// The game's state, advanced a tick at a time from the buttons. It never looks at which machine it is on.

import { Button } from "retrocast/lib";
import type { Board } from "../costs.ts";
import { ONE, type Rom, Shape } from "../rom.ts";
import { type Axis, overlapsCell } from "./collision.ts";
import { Doors, type Occupancy } from "./doors.ts";
import { Grid } from "./grid.ts";
import { Objects } from "./objects.ts";
import { Player } from "./physics.ts";
import { Pushwalls } from "./pushwalls.ts";

export class World {
  readonly grid: Grid;
  readonly doors: Doors;
  readonly pushwalls: Pushwalls;
  readonly objects: Objects;
  readonly player: Player;

  /** A bit for each key held. */
  keys = 0;
  treasure = 0;
  /** Push-walls found. */
  secrets = 0;
  finished = false;
  /** The bit of the key that `use` lacked in this tick, or 0. */
  missingKey = 0;

  constructor(m: Board, { level, tables }: Rom) {
    this.grid = new Grid(m, level);
    this.doors = new Doors(m, this.grid);
    this.pushwalls = new Pushwalls(m, this.grid);
    this.objects = new Objects(m, this.grid, level);
    this.player = new Player(m, this.grid, this.objects, level, tables);
  }

  restart(): void {
    for (const part of [this.grid, this.doors, this.pushwalls, this.objects, this.player]) part.reset();
    this.keys = 0;
    this.treasure = 0;
    this.secrets = 0;
    this.finished = false;
  }

  /** `held` is a mask of buttons. A finished world stands still. */
  tick(held: number): void {
    this.missingKey = 0;
    if (this.finished) return;
    if (held & Button.use) this.#useAhead();
    this.doors.tick(this.#holdsDoor);
    this.pushwalls.tick(this.#stopsPushwall);
    this.player.tick(held);
    this.objects.tick(this.player.position, ({ key, treasure }) => {
      this.keys |= key;
      this.treasure += treasure;
    });
    if (this.grid.kinds.exit[this.player.ground]) this.finished = true;
  }

  readonly #holdsPlayer: Occupancy = (cellX, cellY) =>
    overlapsCell(this.player.position[0], this.player.position[1], cellX, cellY);

  readonly #holdsDoor: Occupancy = (cellX, cellY) =>
    this.#holdsPlayer(cellX, cellY) || this.objects.occupy(cellX, cellY, true);

  readonly #stopsPushwall: Occupancy = (cellX, cellY) =>
    this.#holdsPlayer(cellX, cellY) || this.objects.occupy(cellX, cellY, false);

  /** Tries the next cell on the axis that the player faces most, then on the other if that cell is in view too. */
  #useAhead(): void {
    const { facing } = this.player;
    const [main, other]: Axis[] = Math.abs(facing[0]) >= Math.abs(facing[1]) ? [0, 1] : [1, 0];
    if (!this.#use(main) && Math.abs(facing[other]) >= ONE / 2) this.#use(other);
  }

  /** Returns whether there was anything to use. */
  #use(axis: Axis): boolean {
    const { position, facing } = this.player;
    const { kinds } = this.grid;
    const direction = Math.sign(facing[axis]);
    const cellX = (position[0] >> 16) + (axis === 0 ? direction : 0);
    const cellY = (position[1] >> 16) + (axis === 1 ? direction : 0);
    const kind = this.grid.kindAt(cellX, cellY);

    if (this.doors.isDoor(kind)) {
      this.missingKey = kinds.lock[kind] & ~this.keys;
      if (this.missingKey === 0) this.doors.open(cellX, cellY, this.#holdsPlayer);
    } else if (kinds.shape[kind] === Shape.pushwall) {
      if (this.pushwalls.push(cellX, cellY, axis, direction, this.#stopsPushwall)) this.secrets++;
    } else if (kinds.shape[kind] === Shape.wall && kinds.exit[kind]) {
      this.finished = true;
    } else {
      return false;
    }
    return true;
  }
}
