// One guest on one board. `step` is the run loop's only body: every command, the library and the page call it.

import type { MachineId } from "../../machines/machine.ts";
import { type Cost, totalOf } from "../../machines/parts/clock.ts";
import { DiskRefused } from "../../machines/parts/fault.ts";
import type { LcdLook, Picture, Size } from "../../machines/parts/picture.ts";
import type { Stateful } from "../../machines/parts/state.ts";
import { VgaBoard } from "../../machines/vga/board.ts";
import { InputError, type Place, RetrocastError } from "../common/errors.ts";
import type { Debugger } from "../guests/binary/debug/debugger.ts";
import { BinaryGuest } from "../guests/binary/guest.ts";
import type { FrameOutcome, Guest, GuestSetup, Inspection, TraceKind } from "../guests/guest.ts";
import { Profile, type RoutineCost } from "../guests/profile.ts";
import { ScriptGuest } from "../guests/script/guest.ts";
import type { Rom } from "../rom/rom.ts";
import { GuestFault } from "./fault.ts";
import { modifiersFirst, physicalKeys } from "./keys.ts";
import { workMouse } from "./mouse.ts";
import { frameName, type Note, NoteQueue } from "./notes.ts";
import { type Presentation, Presenter, type PresenterState } from "./presenter.ts";
import { isSampled } from "./sampling.ts";
import { type GivenSettings, resolveSettings } from "./settings.ts";
import type { Timing } from "./speed.ts";

export interface SessionOptions extends Presentation {
  settings?: GivenSettings;
  /** The console's screen. */
  size?: Size;
  /** A calculator's picture: its exact bits, or the look of its glass. */
  lcd?: LcdLook;
  /** What the disk holds at the start, and what to call it in a message. */
  disk?: Uint8Array;
  diskName?: string;
  /** Hears of a script guest's disk write as it is made, for a host that cannot ask a guest that then hangs. */
  onSave?(contents: Uint8Array): void;
  /** For the same host: called now and then during a long frame of a script guest, when `hungAt` is new. */
  onLongFrame?(): void;
  /** Whether to trace a frame. Frame 0 is boot. */
  traces?(frame: number): boolean;
  /** The default is ports, which takes in interrupts, and firmware calls. */
  traceKinds?: readonly TraceKind[];
  /**
   * Which frames of a script guest have their own code metered. The default is a sample. Any other frame repeats the last
   * estimate, if there was one. A profile, a cycle limit or real speed meters every frame.
   */
  meters?: "every-frame" | "sample" | "none" | ((frame: number) => boolean);
  /** Keeps a profile of the run. */
  profiles?: boolean;
  /** A frame of more cycles than this, and than any before it, says where they went. */
  cycleLimit?: number;
  /** Until a frame holds more bytes than this, a script guest's data is measured in every frame, however long that takes. */
  ramLimit?: number;
}

export interface Frame extends FrameOutcome, Timing {
  machine: MachineId;
  /** Counted from 1. */
  number: number;
  /** The sum of `cost`. */
  cycles: number;
  cost: Cost;
  /** False if `cost.code` is the estimate of an earlier frame, or 0 for want of one. */
  isMetered: boolean;
  /** The costliest routines, if the frame is the worst so far over the `cycleLimit`. */
  costliest?: RoutineCost[];
  /** Those of boot come with frame 1, unless they were taken before. */
  notes: Note[];
  /** The disk's new contents, if the guest wrote it. */
  saved: Uint8Array | undefined;
}

/** Plain data, which can be restored any number of times. */
export interface SessionState {
  frame: number;
  keysDown: string[];
  guest: unknown;
  presenter: PresenterState;
}

/** Deep enough to reach the guest's line from inside a device. */
const STACK_DEPTH = 40;
const COSTLIEST_NAMED = 3;
const WATCHED_SLOWDOWN = 30;
const USUAL_TRACE: readonly TraceKind[] = ["ports", "calls"];

/** Whether the options use every frame's estimate, whatever their `meters` says. */
export const needsEveryFrame = ({ profiles, cycleLimit, speed }: SessionOptions): boolean =>
  profiles || cycleLimit !== undefined || speed === "real";

export class Session {
  readonly machine: MachineId;
  /** The frame in progress or last finished; 0 until the first. */
  frame = 0;
  readonly notes = new NoteQueue();
  readonly profile: Profile | undefined;

  readonly #options: SessionOptions;
  readonly #guest: Guest;
  readonly #presenter: Presenter;
  readonly #meters: (frame: number) => boolean;
  #keysDown: string[] = [];
  #lastEstimate = 0;
  #cyclesToExplain: number;
  #mostRam = 0;

  /** Builds the board. No guest code runs until `boot`. */
  constructor(rom: Rom, machine: MachineId, options: SessionOptions = {}) {
    this.machine = machine;
    this.#options = options;
    this.#cyclesToExplain = options.cycleLimit ?? Number.POSITIVE_INFINITY;
    this.profile = options.profiles ? new Profile() : undefined;
    const meters = needsEveryFrame(options) ? "every-frame" : (options.meters ?? "sample");
    this.#meters = typeof meters === "function" ? meters : meters === "sample" ? isSampled : () => meters !== "none";
    const setup: GuestSetup = {
      machine,
      settings: resolveSettings(rom, options.settings),
      size: options.size,
      lcd: options.lcd ?? rom.lcd,
      disk: options.disk ?? new Uint8Array(),
      onSave: options.onSave,
      onLongFrame: options.onLongFrame,
      meterMode: meters === "every-frame" ? "always" : meters === "none" ? "off" : "switched",
      profile: this.profile,
      log: (text) => this.notes.add({ kind: "log", frame: this.frame, text }),
      tracer: (kind) => this.#tracer(kind),
      mistake: (kind, text, place) => this.notes.add({ kind, frame: this.frame, text, place }),
    };
    const { runtime } = rom;
    this.#guest = this.#refusingDisk(() =>
      runtime ? new BinaryGuest(runtime.program, runtime.loader, setup) : new ScriptGuest(rom, setup),
    );
    this.#presenter = new Presenter(this.#guest, options);
  }

  /** Where the run stands, as a fault's message begins. */
  get when(): string {
    return `${this.machine}, ${frameName(this.frame)}`;
  }

  /** How many times longer than usual a frame may take the host, because a binary's instructions are being watched. */
  get slowdown(): number {
    const { profiles, cycleLimit, traceKinds } = this.#options;
    const isWatched = profiles || cycleLimit !== undefined || traceKinds?.includes("instructions");
    return isWatched && this.#guest.debugger ? WATCHED_SLOWDOWN : 1;
  }

  /** Where the guest was running when a hang guard stopped it. */
  get hungAt(): Place[] {
    return this.#guest.hungAt?.() ?? [];
  }

  /** Keeps a guest's changes to JavaScript's built-ins from the host and other guests. Call `boot` and `step` in it. */
  isolated(action: () => void): void {
    if (this.#guest.isolated) this.#guest.isolated(action);
    else action();
  }

  /** Replaces the speed and the listener that the options gave, from the next frame on. */
  present(presentation: Presentation): void {
    this.#presenter.choose(presentation);
  }

  boot(): void {
    this.#presenter.startBoot();
    this.#asGuest(() => this.#guest.boot());
    this.#presenter.finishBoot();
    this.#guest.board.clock.takeCost();
  }

  /** Runs the next frame with these keys held. They are spelt as `keyName` gives them. */
  step(held: Iterable<string>): Frame {
    const guest = this.#guest;
    this.frame++;
    this.profile?.startFrame();
    this.#presenter.startFrame();
    const isMetered = !guest.meter || this.#presenter.isRealSpeed || this.#meters(this.frame);
    guest.meter?.startFrame(isMetered, this.#mostRam <= (this.#options.ramLimit ?? -1));
    const outcome = this.#asGuest(() => {
      this.#hold([...held]);
      return guest.runFrame();
    });
    this.#mostRam = Math.max(this.#mostRam, outcome.ram);
    const cost = guest.board.clock.takeCost();
    if (guest.meter && isMetered) this.#lastEstimate = guest.meter.estimate(totalOf(cost));
    cost.code += this.#lastEstimate;
    const cycles = totalOf(cost);
    const isOverLimit = outcome.beganAtMark !== false && cycles > this.#cyclesToExplain;
    if (isOverLimit) this.#cyclesToExplain = cycles;
    return {
      machine: this.machine,
      number: this.frame,
      cycles,
      cost,
      isMetered,
      ...this.#presenter.finishFrame(cycles, outcome),
      ...(isOverLimit && { costliest: guest.profileLastFrame().costliest(COSTLIEST_NAMED) }),
      ...outcome,
      notes: this.notes.take(),
      saved: guest.takeSaved(),
    };
  }

  /** A disk write that no frame has carried: one made in boot, or in a frame that then faulted or hung. */
  takeSaved(): Uint8Array | undefined {
    return this.#guest.takeSaved();
  }

  /** The picture of the last frame. It is the caller's to keep. */
  picture(): Picture {
    if (this.frame === 0 && !this.canSave) throw new InputError("there is no picture before the first frame");
    return this.#guest.picture();
  }

  /** Whether `save` and `restore` work, which they do for a binary. A script guest goes back by replay. */
  get canSave(): boolean {
    return this.#guest.state !== undefined;
  }

  save(): SessionState {
    const [guest, presenter] = [this.#guestState.save(), this.#presenter.save()];
    return { frame: this.frame, keysDown: this.#keysDown, guest, presenter };
  }

  restore({ frame, keysDown, guest, presenter }: SessionState): void {
    this.#guestState.restore(guest);
    this.#presenter.restore(presenter);
    this.frame = frame;
    this.#keysDown = keysDown;
  }

  /** A binary's registers and next instructions. */
  inspect(): Inspection | undefined {
    return this.#guest.inspect?.();
  }

  /** Works a binary between frames, with these keys held, or else those that are. */
  debug<Result>(action: (tools: Debugger) => Result, held?: Iterable<string>): Result {
    const guest = this.#guest;
    const tools = guest.debugger;
    if (!tools) throw new InputError("only a binary has memory, registers and routines to work from outside");
    const result = this.#asGuest(() => {
      if (held) this.#hold([...held]);
      return action(tools);
    });
    guest.board.clock.takeCost();
    this.#presenter.catchUp();
    return result;
  }

  get #guestState(): Stateful {
    if (!this.#guest.state) throw new InputError("only a binary's state can be saved: a script guest has closures");
    return this.#guest.state;
  }

  #refusingDisk<Result>(action: () => Result): Result {
    try {
      return action();
    } catch (thrown) {
      if (!(thrown instanceof DiskRefused)) throw thrown;
      throw new InputError(thrown.message, { file: this.#options.diskName ?? "disk" });
    }
  }

  #hold(held: string[]): void {
    const guest = this.#guest;
    const { board } = guest;
    const keys = physicalKeys(held, this.machine);
    this.#setKeys(guest.takesModifiersFirst ? modifiersFirst(keys) : keys);
    if (board instanceof VgaBoard) guest.input(() => workMouse(board.mouse, held));
  }

  #setKeys(down: string[]): void {
    for (const key of this.#keysDown) if (!down.includes(key)) this.#guest.setKey(key, false);
    for (const key of down) if (!this.#keysDown.includes(key)) this.#guest.setKey(key, true);
    this.#keysDown = down;
  }

  /** Nothing is traced while the guest is being made, which is before its time begins. */
  #tracer(kind: TraceKind): ((text: string) => void) | undefined {
    const { traces, traceKinds = USUAL_TRACE } = this.#options;
    if (!traces?.(this.frame) || !traceKinds.includes(kind) || !this.#guest || this.notes.isFull) return undefined;
    const { clock } = this.#guest.board;
    return (text) => this.notes.add({ kind: "trace", frame: this.frame, text, cycle: clock.now, times: 1 });
  }

  #asGuest<Result>(action: () => Result): Result {
    this.#guest.board.bus.trace = this.#tracer("ports");
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = STACK_DEPTH;
    try {
      return this.#refusingDisk(action);
    } catch (thrown) {
      if (thrown instanceof RetrocastError) throw thrown;
      const { cause, places, cpu } = this.#guest.explain(thrown);
      this.#presenter.catchUp();
      throw new GuestFault(this.when, cause, places, cpu);
    } finally {
      Error.stackTraceLimit = stackTraceLimit;
    }
  }
}
