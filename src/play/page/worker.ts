// One guest on one board, in a worker, where the page can stop it if it hangs.

import type { MachineId } from "../../../machines/machine.ts";
import type { Picture } from "../../../machines/parts/picture.ts";
import { hashOf } from "../../capture/hash.ts";
import { InputError } from "../../common/errors.ts";
import { decodeRom } from "../../rom/encoding.ts";
import { isMistake, type Note } from "../../run/notes.ts";
import { type Frame, Session, type SessionOptions } from "../../run/session.ts";

export type Request =
  | { kind: "boot"; rom: Uint8Array; machine: MachineId; options: SessionOptions }
  | { kind: "run"; keys: (readonly string[])[]; wantsPicture: boolean };

export interface Still {
  picture: Picture;
  hash: string;
}

/** One is sent before boot, one after it, and one after each frame. */
export interface Report {
  /** Whether the request is finished. */
  isLast: boolean;
  notes: Note[];
  frame?: Frame;
  still?: Still;
  fault?: { message: string; isDiskRefused: boolean };
}

/** The page shows no more than this, so a flood need not reach it. */
const MOST_LOGS = 200;
const DISK_NAME = "the saved disk";

let session: Session | undefined;

function report({ notes, ...rest }: Report): void {
  const kept = notes.filter((note, index) => isMistake(note) || index >= notes.length - MOST_LOGS);
  postMessage({ ...rest, notes: kept });
}

function obey(request: Request): void {
  if (request.kind === "boot") {
    session = new Session(decodeRom(request.rom), request.machine, { ...request.options, diskName: DISK_NAME });
    report({ isLast: false, notes: [] });
    session.boot();
    report({ isLast: true, notes: session.notes.take() });
    return;
  }
  const booted = session as Session;
  for (const [index, keys] of request.keys.entries()) {
    const frame = booted.step(keys);
    const isLast = index === request.keys.length - 1;
    const picture = isLast && request.wantsPicture ? booted.picture() : undefined;
    const still = picture && { picture, hash: hashOf(picture) };
    report({ isLast, notes: frame.notes, frame: { ...frame, notes: [] }, still });
  }
}

addEventListener("message", ({ data }: MessageEvent<Request>) => {
  try {
    obey(data);
  } catch (error) {
    const isDiskRefused = error instanceof InputError && error.place?.file === DISK_NAME;
    const fault = { message: (error as Error).message, isDiskRefused };
    report({ isLast: true, notes: session?.notes.take() ?? [], fault });
  }
});
