// A level as its author wrote it, whichever kind of file it came in.

import type { Place } from "retrocast/pack";
import type { Words } from "./words.ts";

export const LEVEL_LIMITS = { side: 256, objects: 4096, keys: 8, images: 255 };

export interface Placed {
  x: number;
  y: number;
  words: Words;
  place: Place;
}

export interface Level {
  file: string;
  width: number;
  height: number;
  /** Row by row. */
  cells: Words[];
  /** A cell's name for messages, and where the file has it. */
  describe(x: number, y: number): { name: string; place: Place };
  player: Placed;
  objects: Placed[];
  statusBar: boolean;
}
