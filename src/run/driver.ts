// The one driver. It feeds a session its keys and hands out the frames, to the headless run, the library, the terminal
// and the page's worker alike. They differ only in how many frames they ask for at a time, and in their hang guard.

import type { Picture } from "../../machines/parts/picture.ts";
import type { Note } from "./notes.ts";
import type { Frame, Session } from "./session.ts";

export interface CapturedFrame extends Frame {
  /** Present if it was asked for. */
  picture: Picture | undefined;
}

export interface Batch {
  /** Every frame that finished, even if a later one faulted. */
  frames: CapturedFrame[];
  /** What no frame carries: the notes and the disk write of boot, or of a frame that did not finish. */
  notes: Note[];
  saved: Uint8Array | undefined;
  /** What ended the run. The session was left in the middle of a frame, so every later batch has only this. */
  fault: Error | undefined;
}

/** Runs `action`, and throws if it does not return in time. `graceMs` is for the frames before the last one in it. */
export type HangGuard = (action: () => void, session: Session, graceMs: number) => void;

export interface DriverOptions {
  /** Called once for each frame, just before it runs. */
  keysAt(frame: number): Iterable<string>;
  wantsPicture?(frame: number): boolean;
  /** The page gives none: it ends the whole worker from outside. */
  guard?: HangGuard;
}

/** Arming a guard can cost as much as a frame, so frames run in batches. These bound one's time and memory. */
const BATCH_MS = 25;
const BATCH_FRAMES = 256;
const BATCH_PICTURES = 64;

export class Driver {
  readonly session: Session;
  readonly #options: DriverOptions;
  #fault: Error | undefined;

  constructor(session: Session, options: DriverOptions) {
    this.session = session;
    this.#options = options;
  }

  boot(): Batch {
    return this.#guarded(0, () => this.session.boot());
  }

  /** Runs frames up to `lastFrame`, or as many of them as fit in one batch. */
  run(lastFrame: number): Batch {
    const { session } = this;
    const { keysAt, wantsPicture } = this.#options;
    return this.#guarded(BATCH_MS, (frames) => {
      const deadline = performance.now() + BATCH_MS;
      let pictures = 0;
      while (session.frame < lastFrame && frames.length < BATCH_FRAMES && pictures < BATCH_PICTURES) {
        const frame = session.step(keysAt(session.frame + 1));
        const picture = wantsPicture?.(frame.number) ? session.picture() : undefined;
        frames.push(Object.assign(frame, { picture }));
        pictures += (picture ? 1 : 0) + (frame.refreshes?.length ?? 0);
        if (performance.now() >= deadline) return;
      }
    });
  }

  #guarded(graceMs: number, play: (frames: CapturedFrame[]) => void): Batch {
    const { session } = this;
    const { guard = (action) => action() } = this.#options;
    const frames: CapturedFrame[] = [];
    try {
      if (!this.#fault) session.isolated(() => guard(() => play(frames), session, graceMs));
    } catch (error) {
      this.#fault = error as Error;
    }
    return { frames, notes: session.notes.take(), saved: session.takeSaved(), fault: this.#fault };
  }
}
