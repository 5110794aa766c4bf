// The meter's functions and lines, as a profile names them.

import { remember } from "../../../common/memo.ts";
import type { MeterTables, SourceLine } from "../../../rom/metered.ts";
import type { Code } from "../../../rom/rom.ts";
import type { Routine, Spot } from "../../profile.ts";
import { sourcePlace } from "../source-places.ts";

/** For time on the clock that no line asked for. */
export const DEVICES: Spot = { routine: { name: "(interrupts and devices)" } };

export class Spots {
  /** By function. */
  readonly routines: Routine[];
  readonly #code: Code;
  readonly #tables: MeterTables;
  readonly #byPlace = new Map<string, Spot>();

  constructor(code: Code, tables: MeterTables) {
    this.#code = code;
    this.#tables = tables;
    this.routines = tables.functions.map(({ name, at }) => ({ name, place: this.#placeOf(at) }));
  }

  /** The blocks that share a line of a function share its spot. */
  ofLine(line: number): Spot {
    const { block, at } = this.#tables.lines[line];
    const owner = this.#tables.blocks[block].function;
    const newSpot = (): Spot => ({ routine: this.routines[owner], place: this.#placeOf(at) });
    return remember(this.#byPlace, `${owner} ${at}`, newSpot);
  }

  #placeOf(at: SourceLine | undefined): Spot["place"] {
    return at && sourcePlace(this.#code, ...at);
  }
}
