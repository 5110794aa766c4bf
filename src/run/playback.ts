// Plays known keys into a session, under the watchdog.

import type { Picture } from "../../machines/parts/picture.ts";
import type { Frame, Session } from "./session.ts";
import { watched } from "./watchdog.ts";

export interface Shot extends Frame {
  /** Present if it was asked for. */
  picture: Picture | undefined;
}

interface Playback {
  lastFrame: number;
  keysAt(frame: number): Iterable<string>;
  wantsPicture(frame: number): boolean;
  /** Seconds that one frame may take; 0 for no limit. */
  timeout: number;
}

/** Arming the watchdog can cost as much as a frame, so frames run in batches. These bound one's time and memory. */
const BATCH_MS = 25;
const BATCH_FRAMES = 32;

export function bootWatched(session: Session, timeout: number): void {
  watched({ seconds: timeout, when: () => session.when }, () => session.boot());
}

/** Yields every frame that finished, and only then throws the fault that ended them, if one did. */
export function* playBatches(
  session: Session,
  { lastFrame, keysAt, wantsPicture, timeout }: Playback,
): Generator<Shot[]> {
  while (session.frame < lastFrame) {
    const batch: Shot[] = [];
    const runBatch = (): void => {
      const deadline = performance.now() + BATCH_MS;
      do {
        const frame = session.step(keysAt(session.frame + 1));
        batch.push(Object.assign(frame, { picture: wantsPicture(frame.number) ? session.picture() : undefined }));
      } while (session.frame < lastFrame && batch.length < BATCH_FRAMES && performance.now() < deadline);
    };
    try {
      watched({ seconds: timeout, grace: BATCH_MS, when: () => session.when }, runBatch);
    } finally {
      yield batch;
    }
  }
}
