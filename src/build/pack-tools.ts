// What a pack step is handed. A step written inside the guest's own file needs nothing more.

import type { MachineId } from "../../machines/machine.ts";
import type { Image } from "../art/image.ts";
import type { SpriteSet, SpriteSource } from "../art/sprites.ts";
import type { Files } from "../files/files.ts";

export interface PackTools {
  /** The machine that this data is for. */
  readonly machine: MachineId;
  /** Bytes of RAM on that machine. On the TI-83 the data counts against them. */
  readonly ramLimit: number;
  /** The path of the level chosen with `--level`, or of the program's first. */
  readonly level: string | undefined;
  /** For the readers in `retrocast/pack`, so that the host knows which files to watch. */
  readonly files: Files;
  /** A PNG or JPEG as RGBA. This path and those below are relative to the program's file. */
  image(path: string): Image;
  /** Images as sprites for this machine, with the one palette that they share. */
  sprites<Name extends string>(sources: Record<Name, SpriteSource>): SpriteSet<Name>;
}

export type PackStep<Data> = (tools: PackTools) => Data;
