// The one interface between the session and either kind of guest.

import type { MachineId } from "../../machines/machine.ts";
import type { Board } from "../../machines/parts/board.ts";
import type { MistakeKind } from "../../machines/parts/mistakes.ts";
import type { LcdLook, Picture, Size } from "../../machines/parts/picture.ts";
import type { Stateful } from "../../machines/parts/state.ts";
import type { Place } from "../common/errors.ts";
import type { MeterMode } from "../rom/metered.ts";
import type { Debugger } from "./binary/debug/debugger.ts";
import type { CallTiming } from "./call-timing.ts";
import type { Profile } from "./profile.ts";

export interface Guest {
  readonly board: Board;
  boot(): void;
  setKey(key: string, down: boolean): void;
  /** Whether a frame's Shift, Control and Alt must go down before its other keys. */
  readonly takesModifiersFirst?: boolean;
  /** Any other input to the board, such as the mouse, goes inside this, so that the guest can replay it. */
  input(action: () => void): void;
  runFrame(): FrameOutcome;
  /** Of the last frame. */
  picture(): Picture;
  /** The disk's new contents, if the guest wrote it since the last call. */
  takeSaved(): Uint8Array | undefined;
  /** Of what was thrown while the guest ran. */
  explain(thrown: unknown): Explanation;
  /** Where it was running when its frame was stopped from outside. */
  hungAt?(): Place[];
  /** Only a script guest has these: a binary's code is on the clock. */
  readonly meter?: CodeMeter;
  readonly timing?: CallTiming;
  /** Whatever calls `boot`, `setKey` or `runFrame` goes inside this, many at a time, if the guest has it. */
  isolated?(action: () => void): void;
  /** Only a binary has these: a script guest's closures cannot be saved, and it has no registers. */
  readonly state?: Stateful;
  readonly debugger?: Debugger;
  inspect?(): Inspection;
  /** A profile whose present frame is the last one that ran. A script guest's must have been metered. */
  profileLastFrame(): Profile;
}

export interface Explanation {
  cause: string;
  /** Where the guest stood, innermost first. */
  places: Place[];
  /** A binary's registers, such as `af=0044`, and its last instructions. */
  cpu?: { registers: string[]; instructions: string[] };
}

export const TRACE_KINDS = ["ports", "calls", "instructions"] as const;
export type TraceKind = (typeof TRACE_KINDS)[number];

/** Estimates the cycles of code that does not move the clock. */
export interface CodeMeter {
  /** Before the frame's keys, whose handlers are part of it. Unless `measuresRam`, its RAM may be an earlier frame's. */
  startFrame(isMetered: boolean, measuresRam: boolean): void;
  /** After a metered frame. `clockCycles` is what that spent on the clock. */
  estimate(clockCycles: number): number;
}

export interface Inspection {
  registers: Record<string, number>;
  /** From the next one on. */
  instructions: { address: string; label: string | undefined; text: string }[];
}

export interface FrameOutcome {
  /** Bytes of RAM in use. */
  ram: number;
  probes: Record<string, number>;
  /** A binary's exit code, once it has ended. */
  exit?: number;
  /** Under `--frame-at`: whether the frame began, and ended, with an arrival there. */
  beganAtMark?: boolean;
  endedAtMark?: boolean;
}

/** What the session gives a guest. */
export interface GuestSetup {
  machine: MachineId;
  settings: Record<string, string | number>;
  size: Size | undefined;
  lcd: LcdLook;
  disk: Uint8Array;
  onSave: ((contents: Uint8Array) => void) | undefined;
  onLongFrame: (() => void) | undefined;
  meterMode: MeterMode;
  /** If given, the guest adds every cycle of every frame to it. */
  profile: Profile | undefined;
  log(text: string): void;
  /** What takes this kind of line, while it is being traced. */
  tracer(kind: TraceKind): ((text: string) => void) | undefined;
  mistake(kind: MistakeKind, text: string, place: Place | undefined): void;
}
