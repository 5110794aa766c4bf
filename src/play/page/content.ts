// What the host hands to the page: written into its HTML, and sent again by `serve` after each save.

import type { MachineId } from "../../../machines/machine.ts";
import type { SessionOptions } from "../../run/session.ts";
import type { Speed } from "../../run/speed.ts";

export type GuestKind = "script" | "binary";

export interface Build {
  /** Tells this program and level from every other, for the disks in the browser's storage. */
  id: string;
  /** The level's name, or its file's. */
  level: string | undefined;
  guestKind: GuestKind;
  /** `encodeRom`'s bytes in base 64, for the machines without a problem. */
  rom: string;
  machines: { id: MachineId; problem?: string }[];
  options: Pick<SessionOptions, "settings" | "size" | "lcd">;
  /** What the page starts at. */
  speed?: Speed;
  /** Seconds that boot or one frame may take; 0 for no limit. */
  timeout: number;
  /** The script given to `--input`, and in base 64 the disks that it began from. */
  input: { script: string; disks: [MachineId, string][] } | undefined;
}

/** A build, or why there is none. */
export interface Content {
  build?: Build;
  error?: string;
  /** Set by `serve`, and different for different contents. */
  version?: string;
}
