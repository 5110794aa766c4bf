// What a guest and its board have to say besides the picture, queued until the host can print it.

import type { MistakeKind } from "../../machines/parts/mistakes.ts";
import type { Place } from "../common/errors.ts";

/** Frame 0 is loading and boot. */
export type Note =
  | { kind: "log"; frame: number; text: string }
  | { kind: "trace"; frame: number; text: string; cycle: number; times: number }
  | Mistake;

export interface Mistake {
  kind: MistakeKind;
  frame: number;
  text: string;
  place: Place | undefined;
}

export const isMistake = (note: Note): note is Mistake => note.kind !== "log" && note.kind !== "trace";

/** An overflow can come of a script that holds many keys; the other mistakes are always the guest's. */
export const failsCheck = ({ kind }: Mistake): boolean => kind !== "keyboard-overflow";

/** A guest that logs in an endless loop must not use up the host's memory before it is stopped. */
const MOST_NOTES = 200_000;

export class NoteQueue {
  #notes: Note[] = [];

  /** Only mistakes are kept now. */
  get isFull(): boolean {
    return this.#notes.length > MOST_NOTES;
  }

  get waiting(): readonly Note[] {
    return this.#notes;
  }

  add(note: Note): void {
    const last = this.#notes.at(-1);
    if (note.kind === "trace" && last?.kind === "trace" && last.text === note.text && last.frame === note.frame)
      last.times++;
    else if (this.#notes.length < MOST_NOTES || isMistake(note)) this.#notes.push(note);
    else if (this.#notes.length === MOST_NOTES) {
      this.#notes.push({
        kind: "log",
        frame: note.frame,
        text: `(no more than ${MOST_NOTES} lines are kept in a frame)`,
      });
    }
  }

  take(): Note[] {
    const notes = this.#notes;
    this.#notes = [];
    return notes;
  }
}

export function frameName(frame: number): string {
  return frame === 0 ? "frame 0 (boot)" : `frame ${frame}`;
}
