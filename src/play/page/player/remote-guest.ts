// One machine of a run: it can be brought to any frame, and keeps what its worker has reported.

import type { MachineId } from "../../../../machines/machine.ts";
import { FRAMES_PER_SECOND } from "../../../../machines/parts/board.ts";
import type { Cost } from "../../../../machines/parts/clock.ts";
import { isMistake, type Note } from "../../../run/notes.ts";
import type { Frame } from "../../../run/session.ts";
import type { Build } from "../content.ts";
import { FrameHistory } from "./frame-history.ts";
import { GuestWorker } from "./guest-worker.ts";
import {
  type Failure,
  NOT_BOOTED,
  type Report,
  type Save,
  type Screenshot,
  type Setup,
  type Viewing,
} from "./messages.ts";

/** Between batches, the player may change its mind about where to go. */
const BATCH_FRAMES = FRAMES_PER_SECOND;
/** Recent pictures are kept, and a seek takes those of its last frames too, so that most steps back run nothing. */
const PICTURE_BYTES_KEPT = 32 * 1024 * 1024;
const PICTURES_OF_A_SEEK = 10;
const COSTS_KEPT = 300 * FRAMES_PER_SECOND;
/** Frames that had something to say. */
const NOTES_KEPT = 1000;

export type PicturedFrame = Screenshot & { frame: Frame };

function bytesOf({ picture, sound, frame }: PicturedFrame): number {
  const pictures = [picture, ...(frame.refreshes ?? []).map((refresh) => refresh.picture)];
  return pictures.reduce((sum, { pixels }) => sum + pixels.length, sound.byteLength);
}

export class RemoteGuest {
  readonly machine: MachineId;
  readonly costs = new FrameHistory<Cost>(COSTS_KEPT);
  readonly logs = new FrameHistory<Note[]>(NOTES_KEPT);
  readonly mistakes = new FrameHistory<Note[]>(NOTES_KEPT);
  /** The last frame that the board finished, if it can go on from there. */
  position: number | undefined;

  readonly #worker: GuestWorker;
  readonly #pictured = new FrameHistory<PicturedFrame>(PICTURE_BYTES_KEPT, bytesOf);
  #failure: Failure | undefined;
  #save: Save | undefined;
  /** The last frame that has ever run. */
  #furthest = NOT_BOOTED;

  constructor(setup: Setup, build: Build) {
    this.machine = setup.machine;
    this.#worker = new GuestWorker(setup, build, (report) => this.#take(report));
  }

  /** The fault or hang on the way to `target`, if it is known to have one. */
  failureBy(target: number): Failure | undefined {
    return this.#failure && this.#failure.frame <= target ? this.#failure : undefined;
  }

  /** The last frame that it finishes on the way to `target`. */
  endOf(target: number): number {
    return (this.failureBy(target)?.frame ?? target + 1) - 1;
  }

  frameAt(target: number): PicturedFrame | undefined {
    return this.#pictured.at(this.endOf(target));
  }

  /** As `frameAt`, unless it stopped before that frame. */
  finishing(frame: number): PicturedFrame | undefined {
    return this.#pictured.at(frame);
  }

  /** Whether it has what the page needs to show `target`. The board itself may be elsewhere. */
  isAt(target: number): boolean {
    const end = this.endOf(target);
    return end > 0 ? this.frameAt(target) !== undefined : end < target || this.position === 0;
  }

  /** Goes one stage nearer to `target`. A picture comes only of running its frame, so a seek stops before that. */
  async approach(target: number, keysAt: (frame: number) => readonly string[], viewing: Viewing): Promise<void> {
    const end = this.endOf(target);
    const isPast = this.position === undefined || this.position >= end;
    if (isPast || Math.min(end - 1, this.#furthest) > (this.position as number)) {
      await this.#worker.ask({ kind: "seek", frame: Math.max(0, end - 1), viewing });
    }
    const from = this.position;
    if (from === undefined || from >= end) return;
    const keys = Array.from({ length: Math.min(BATCH_FRAMES, end - from) }, (_, index) => keysAt(from + 1 + index));
    await this.#worker.ask({ kind: "run", keys, picturesAfter: end - PICTURES_OF_A_SEEK, viewing });
  }

  /** A frame that was kept from another way of viewing lacks its sound or its refreshes, and must run again. */
  forgetUnless({ speed, isHeard }: Viewing, frame: number): void {
    const kept = this.#pictured.at(frame)?.viewing;
    if (kept && (kept.speed !== speed || (isHeard && !kept.isHeard))) this.#pictured.cutAfter(frame - 1);
  }

  /** The last write to the disk, if there has been one since this was last called. */
  takeSave(): Save | undefined {
    const save = this.#save;
    this.#save = undefined;
    return save;
  }

  /** Forgets the frames after this one, whose keys are about to change. */
  cutAfter(frame: number): void {
    if (this.#furthest <= frame) return;
    this.#furthest = frame;
    this.#worker.tell({ kind: "cut", frame });
    for (const history of [this.#pictured, this.costs, this.logs, this.mistakes]) history.cutAfter(frame);
    this.#failure = this.failureBy(frame);
    this.#save = undefined;
    if (this.position !== undefined && this.position > frame) this.position = undefined;
  }

  stop(): void {
    this.position = undefined;
    this.#worker.stop();
  }

  #take({ position, notes, frame, screenshot, save, failure }: Report): void {
    const number = failure?.frame ?? position;
    this.position = failure || position === NOT_BOOTED ? undefined : position;
    this.#furthest = Math.max(this.#furthest, number);
    this.#failure = failure ?? this.#failure;
    if (save && save.frame >= (this.#save?.frame ?? 0)) this.#save = save;
    if (frame) this.costs.set(number, frame.cost);
    if (frame && screenshot) this.#pictured.set(number, { ...screenshot, frame });
    const [mistakes, logs] = [notes.filter(isMistake), notes.filter(({ kind }) => kind === "log")];
    if (mistakes.length > 0) this.mistakes.set(number, mistakes);
    if (logs.length > 0) this.logs.set(number, logs);
  }
}
