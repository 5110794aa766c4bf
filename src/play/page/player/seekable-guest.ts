// The worker's end of a guest: it runs the frames that it is asked for, and a binary also goes back to saved states.

import type { MachineId } from "../../../../machines/machine.ts";
import { hashOf } from "../../../capture/hash.ts";
import { InputError } from "../../../common/errors.ts";
import type { Rom } from "../../../rom/rom.ts";
import { type Batch, Driver } from "../../../run/driver.ts";
import { isMistake, type Note } from "../../../run/notes.ts";
import { Session, type SessionOptions } from "../../../run/session.ts";
import { SoundBuffer } from "../../../run/sound/buffer.ts";
import { Checkpoints } from "./checkpoints.ts";
import { type EarlyNews, type Failure, NOT_BOOTED, type Report, type RunRequest, type Viewing } from "./messages.ts";

/** The page shows no more than this, so a flood need not reach it. */
const MOST_LOGS = 200;
/** In one frame. A guest that saves in an endless loop must not flood the page either. */
const MOST_EARLY_SAVES = 16;
const DISK_NAME = "the saved disk";
/** Of one frame. */
const MOST_SOUND_SECONDS = 60;
const UNWATCHED: Viewing = { speed: "normal", isHeard: false };

const worthShowing = (notes: readonly Note[]): Note[] =>
  notes.filter((note, index) => isMistake(note) || index >= notes.length - MOST_LOGS);

export class SeekableGuest {
  readonly #newSession: () => Session;
  readonly #send: (message: Report | EarlyNews) => void;
  readonly #checkpoints = new Checkpoints();
  #session: Session | undefined;
  /** Undefined while the session cannot go on: before boot, after a fault, and past a cut. */
  #driver: Driver | undefined;
  #next = { keys: [] as readonly string[], picturesAfter: 0, viewing: UNWATCHED };
  readonly #sound = new SoundBuffer(MOST_SOUND_SECONDS);
  /** What the board's disk holds. */
  #disk: Uint8Array | undefined;
  #earlySaves = 0;

  constructor(rom: Rom, machine: MachineId, options: SessionOptions, send: (message: Report | EarlyNews) => void) {
    const onSave = (contents: Uint8Array): void => this.#sendSave(contents);
    const onLongFrame = (): void => this.#sendProgress(this.#session as Session);
    this.#newSession = () => new Session(rom, machine, { ...options, diskName: DISK_NAME, onSave, onLongFrame });
    this.#send = send;
    this.#disk = options.disk;
  }

  seek(frame: number, viewing: Viewing): void {
    const session = this.#session;
    if (!session) {
      this.#boot(viewing);
      return;
    }
    const position = this.#driver && session.frame <= frame ? session.frame : NOT_BOOTED;
    const checkpoint = this.#checkpoints.before(frame);
    if (checkpoint && checkpoint.state.frame > position) {
      session.restore(checkpoint.state);
      this.#disk = checkpoint.disk;
      this.#drive(session);
    }
    this.#send({ isLast: true, position: Math.max(position, checkpoint?.state.frame ?? NOT_BOOTED), notes: [] });
  }

  /** Each frame is reported as it ends, for the page's watchdog. */
  run({ keys: keysByFrame, picturesAfter, viewing }: RunRequest): void {
    for (const [index, keys] of keysByFrame.entries()) {
      if (!this.#driver) return;
      const isLast = index === keysByFrame.length - 1;
      const { session } = this.#driver;
      this.#present(session, session.frame >= picturesAfter ? viewing : UNWATCHED);
      this.#next = { keys, picturesAfter, viewing };
      this.#report(this.#driver.run(session.frame + 1), isLast);
    }
  }

  cutAfter(frame: number): void {
    this.#checkpoints.cutAfter(frame);
    if (this.#driver && this.#driver.session.frame > frame) this.#driver = undefined;
  }

  #boot(viewing: Viewing): void {
    try {
      this.#session = this.#newSession();
    } catch (error) {
      this.#send({ isLast: true, position: NOT_BOOTED, notes: [], failure: this.#failureOf(error as Error) });
      return;
    }
    this.#send({ isLast: false, position: NOT_BOOTED, notes: [] });
    this.#present(this.#session, viewing);
    this.#report(this.#drive(this.#session).boot(), true);
  }

  #present(session: Session, { speed, isHeard, holdSeconds }: Viewing): void {
    session.present({ speed, onSound: isHeard ? this.#sound.add : undefined, prolongsSound: true, holdSeconds });
  }

  #drive(session: Session): Driver {
    this.#driver = new Driver(session, {
      keysAt: () => this.#next.keys,
      wantsPicture: (frame) => frame > this.#next.picturesAfter,
    });
    return this.#driver;
  }

  #sendSave(contents: Uint8Array): void {
    if (this.#earlySaves++ >= MOST_EARLY_SAVES) return;
    this.#send({ early: { save: { frame: this.#session?.frame ?? 0, contents, replaced: this.#disk } } });
  }

  #sendProgress({ hungAt, notes }: Session): void {
    this.#send({ early: { places: hungAt, notes: worthShowing(notes.waiting) } });
  }

  /** `batch` is boot, or one frame. */
  #report({ frames: [finished], fault, ...batch }: Batch, isLast: boolean): void {
    const session = this.#session as Session;
    const [notes, contents] = [[...(finished?.notes ?? []), ...batch.notes], batch.saved ?? finished?.saved];
    const [picture, { viewing }] = [finished?.picture, this.#next];
    // The sound of boot stays for frame 1.
    const sound = session.frame > 0 ? this.#sound.take() : new Int16Array();
    this.#send({
      isLast: isLast || fault !== undefined,
      position: fault ? session.frame - 1 : session.frame,
      notes: worthShowing(notes),
      frame: finished && Object.assign(finished, { notes: [], saved: undefined, picture: undefined }),
      screenshot: picture && { picture, hash: hashOf(picture), inspection: session.inspect(), sound, viewing },
      save: contents && { frame: session.frame, contents, replaced: this.#disk },
      failure: fault && this.#failureOf(fault),
    });
    [this.#disk, this.#earlySaves] = [contents ?? this.#disk, 0];
    if (fault) this.#driver = undefined;
    else if (session.canSave && this.#checkpoints.isDue(session.frame)) {
      this.#checkpoints.add({ state: session.save(), disk: this.#disk });
    }
  }

  #failureOf(error: Error): Failure {
    return {
      frame: this.#session?.frame ?? 0,
      message: error.message,
      isDiskRefused: error instanceof InputError && error.place?.file === DISK_NAME,
      inspection: this.#session?.inspect(),
    };
  }
}
