// What the page and a guest's worker say to each other.

import type { MachineId } from "../../../../machines/machine.ts";
import type { Picture } from "../../../../machines/parts/picture.ts";
import type { Place } from "../../../common/errors.ts";
import type { Inspection } from "../../../guests/guest.ts";
import type { Note } from "../../../run/notes.ts";
import type { Frame, SessionOptions } from "../../../run/session.ts";
import type { Speed } from "../../../run/speed.ts";

/** A worker's position before boot, and when only a new worker can go back far enough. */
export const NOT_BOOTED = -1;

export interface Setup {
  rom: Uint8Array;
  machine: MachineId;
  options: SessionOptions;
}

/** How the user wants to watch. It changes nothing in the run. */
export interface Viewing {
  speed: Speed;
  isHeard: boolean;
  /** A tone is held this much longer than its frame, so that the sound does not run out. */
  holdSeconds?: number;
}

export interface RunRequest {
  kind: "run";
  keys: (readonly string[])[];
  picturesAfter: number;
  /** It holds for the frames that get pictures. */
  viewing: Viewing;
}

export type Request =
  /** The first message. It gets no report. */
  | ({ kind: "load" } & Setup)
  /** The frames after this one will have other keys. It gets no report. */
  | { kind: "cut"; frame: number }
  /** Go to this frame, or as near before it as can be reached without running any. `viewing` is for boot. */
  | { kind: "seek"; frame: number; viewing: Viewing }
  | RunRequest;

/** A worker that runs no guest can make a ROM of a binary and its files. */
export interface PackRequest {
  kind: "pack";
  main: string;
  files: Map<string, Uint8Array>;
}

export type PackResult = { rom: Uint8Array } | { error: string };

export interface Screenshot {
  picture: Picture;
  hash: string;
  inspection: Inspection | undefined;
  sound: Int16Array;
  viewing: Viewing;
}

export interface Save {
  frame: number;
  contents: Uint8Array;
  /** What the board's disk held until then. */
  replaced: Uint8Array | undefined;
}

/** Sent during a frame, in case it then hangs and is never reported: a write to the disk, or how far a long one is. */
export interface EarlyNews {
  early: { save?: Save; places?: Place[]; notes?: Note[] };
}

export interface Failure {
  frame: number;
  message: string;
  isDiskRefused: boolean;
  inspection?: Inspection;
}

/** One is sent before boot, one after a seek, and one after each frame. */
export interface Report {
  /** Whether the request is finished. */
  isLast: boolean;
  /** The last frame that the board finished, which is 0 after boot. */
  position: number;
  notes: Note[];
  frame?: Frame;
  screenshot?: Screenshot;
  save?: Save;
  failure?: Failure;
}
