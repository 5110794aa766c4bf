// Live play: the machines in step on one timeline. A new build replays it, and so arrives at the same frame.

import type { MachineId } from "../../../../machines/machine.ts";
import { PressedKeys } from "../../pressed-keys.ts";
import { fromBase64 } from "../base64.ts";
import type { Build } from "../content.ts";
import type { StoredDisks } from "../files/stored-disks.ts";
import { MouseMotion } from "../input/mouse.ts";
import { Playback } from "./playback.ts";
import { RemoteGuest } from "./remote-guest.ts";
import { type Replay, Run } from "./run.ts";

type Wait = "starting" | "catching up" | "busy";
export type State = Wait | "replaying" | "replay ended" | "running" | "paused" | "stopped";

interface PlayerListener {
  /** The boards are about to boot. */
  reset(build: Build): void;
  /** The guests have all come to `target`, or as near as their faults allow. */
  show(guests: RemoteGuest[], target: number): void;
  /** This share of the frame that is shown has passed. */
  showRefreshes(progress: number): void;
  /** The player's state, frame or keys have changed. */
  update(): void;
}

/** A guest that has not answered for this long is shown as busy. */
const BUSY_AFTER_MS = 1000;

export class Player {
  readonly keys = new PressedKeys();
  readonly mouse = new MouseMotion();
  readonly playback: Playback;
  run: Run;
  isPaused = false;
  /** The frame that is shown. */
  frame = 0;
  /** The frame that is wanted. It differs while the machines catch up, and when a fault has stopped them all. */
  target = 0;
  /** Whether the timeline's keys are being played back, and not the player's. */
  isReplay = false;

  readonly #listener: PlayerListener;
  readonly #storageOf: (machine: MachineId) => StoredDisks;
  #build: Build | undefined;
  #guests: RemoteGuest[] = [];
  #wait: Wait | undefined;
  #isSeeking = false;
  #isStopped = true;
  #yieldsToKeys = false;
  #stepsOwed = 0;
  /** The keys of a frame that was running when Pause came. It is not shown or recorded until play goes on. */
  #unshown: readonly string[] | undefined;

  constructor(listener: PlayerListener, storageOf: (machine: MachineId) => StoredDisks) {
    this.#listener = listener;
    this.#storageOf = storageOf;
    this.run = new Run(storageOf);
    this.playback = new Playback(listener);
  }

  get state(): State {
    if (this.#wait) return this.#wait;
    if (this.#isStopped) return "stopped";
    if (this.isPaused) return "paused";
    if (!this.isReplay) return "running";
    return this.#isAtEnd ? "replay ended" : "replaying";
  }

  /** How far the slowest machine has come. */
  get progress(): number {
    const behind = this.#guests.filter((guest) => !guest.isAt(this.target));
    return Math.min(this.target, ...behind.map(({ position }) => position ?? 0));
  }

  get #isAtEnd(): boolean {
    return this.frame >= this.run.timeline.length;
  }

  /** Carries the run over to this build. Without one it stands still, and waits for the next. */
  load(build: Build | undefined): void {
    for (const guest of this.#guests) guest.stop();
    this.playback.interrupt();
    [this.#build, this.#guests, this.#unshown, this.#stepsOwed] = [build, [], undefined, 0];
    [this.#isStopped, this.#isSeeking] = [!build, false];
    if (build) void this.#play(build);
    else this.#waitFor(undefined);
  }

  /** Begins a new run: a replay, or else live play from the stored disks. */
  restart(replay?: Replay, build = this.#build): void {
    this.run = new Run(this.#storageOf, replay);
    [this.frame, this.target, this.isPaused] = [0, 0, false];
    [this.isReplay, this.#yieldsToKeys] = [!this.#isAtEnd, replay?.isDemo === true];
    this.load(build);
  }

  togglePause(): void {
    this.isPaused = !this.isPaused;
    this.#stepsOwed = 0;
    this.playback.interrupt();
    this.#listener.update();
  }

  /** Pauses, or if it is paused runs one frame. A held key's repeats wait for each frame, and do not queue. */
  step(isRepeat = false): void {
    if (!this.isPaused) this.togglePause();
    else if (!isRepeat || this.#stepsOwed === 0) this.#stepsOwed++;
  }

  stepBack(isRepeat = false): void {
    if (!this.#isSeeking) this.seek(this.frame - 1);
    else if (!isRepeat) this.seek(this.target - 1);
  }

  /** Pauses at a frame of the timeline. */
  seek(frame: number): void {
    if (!this.#build || this.run.timeline.length === 0) return;
    this.target = Math.max(1, Math.min(frame, this.run.timeline.length));
    [this.isPaused, this.#isSeeking, this.#yieldsToKeys, this.#stepsOwed] = [true, true, true, 0];
    this.playback.interrupt();
    this.#waitFor("catching up");
  }

  /** A key has been pressed. That ends a demo, and any other replay that has come to rest or been paused. */
  takeOver(): void {
    if (this.#yieldsToKeys || this.isPaused || this.#isAtEnd) this.isReplay = false;
    this.#listener.update();
  }

  /** Ends when `load` replaces its guests. */
  async #play(build: Build): Promise<void> {
    const rom = fromBase64(build.rom);
    const guests = build.machines.flatMap(({ id: machine, problem }) => {
      const options = { ...build.options, disk: this.run.firstDisk(machine) };
      return problem ? [] : new RemoteGuest({ rom, machine, options }, build);
    });
    this.#guests = guests;
    this.#listener.reset(build);
    this.#waitFor(this.target > 0 ? "catching up" : "starting");
    if (await this.#reach(() => this.target)) this.#show("repeated");

    while (this.#guests === guests) {
      const before = this.frame;
      await this.#tick();
      const isPlaying = this.#guests === guests && !this.isPaused && this.frame > before;
      await this.playback.play(isPlaying ? guests.flatMap((guest) => guest.finishing(this.frame) ?? []) : []);
    }
  }

  async #tick(): Promise<void> {
    if (this.#isSeeking) {
      if (this.#unshown) this.#cutAfter(this.run.timeline.length);
      if (await this.#reach(() => this.target)) this.#show("revisited");
      return;
    }
    const isStep = this.isPaused;
    if (this.#isStopped || (isStep ? this.#stepsOwed === 0 : document.hidden)) return;
    const hasKeys = this.keys.pending.length > 0;
    if (this.#isAtEnd && (isStep || hasKeys)) this.isReplay = false;
    if (this.isReplay && this.#isAtEnd) return;

    // A step with no key held only looks ahead, and keeps the frames that were rewound.
    const isRecorded = !this.#isAtEnd && (this.isReplay || (isStep && !hasKeys));
    if (isRecorded) this.#takeInput();
    else this.#chooseKeys(isStep);
    const next = this.frame + 1;
    if (isRecorded && !isStep) for (const guest of this.#guests) guest.forgetUnless(this.playback.viewing, next);
    if (!(await this.#reach(() => next)) || this.#isSeeking) return;
    if (this.isPaused && !isStep) return this.#waitFor(undefined);
    if (this.#unshown) this.run.timeline.add(this.#unshown);
    [this.target, this.#unshown, this.#stepsOwed] = [next, undefined, Math.max(0, this.#stepsOwed - 1)];
    this.#show(isRecorded && next > this.run.timeline.scriptEnd ? "revisited" : "played");
  }

  /** Makes the player's keys those of the next frame, which cuts the timeline there. */
  #chooseKeys(isStep: boolean): void {
    // To run a frame again, a script guest must replay all before it. Only a step with other keys is worth that.
    if (this.#unshown && !isStep) return;
    const keys = this.#takeInput();
    if (keys.join() !== this.#unshown?.join()) this.#cutAfter(this.frame);
    this.#unshown = keys;
  }

  #takeInput(): string[] {
    return [...this.keys.take(), ...this.mouse.take()];
  }

  #cutAfter(frame: number): void {
    this.#unshown = undefined;
    this.run.timeline.cutAfter(frame);
    for (const guest of this.#guests) guest.cutAfter(frame);
  }

  /** Brings the guests to a frame, which may change on the way. Returns false if `load` replaced them meanwhile. */
  async #reach(target: () => number): Promise<boolean> {
    const [guests, { timeline }] = [this.#guests, this.run];
    const keysAt = (frame: number) => (frame > timeline.length ? (this.#unshown ?? []) : timeline.keysAt(frame));
    for (;;) {
      const behind = guests.filter((guest) => !guest.isAt(target()));
      if (behind.length === 0) return true;
      const timer = setTimeout(() => this.#waitFor(this.#wait === "catching up" ? this.#wait : "busy"), BUSY_AFTER_MS);
      await Promise.all(behind.map((guest) => guest.approach(target(), keysAt, this.playback.viewing)));
      clearTimeout(timer);
      if (this.#guests !== guests) return false;
      if (behind.some((guest) => !guest.isAt(target()))) this.#waitFor("catching up");
    }
  }

  /** A frame that the same build runs again, to show it or to get past it, stores nothing. */
  #show(how: "played" | "repeated" | "revisited"): void {
    const guests = this.#guests;
    for (const guest of guests) {
      const save = guest.takeSave();
      const isNew = how === "repeated" || (how === "played" && save?.frame === this.target);
      if (save && isNew) this.run.store(guest.machine, save, how === "repeated");
    }
    this.frame = Math.max(0, ...guests.map((guest) => guest.endOf(this.target)));
    this.#isStopped = guests.every((guest) => guest.failureBy(this.target));
    this.#isSeeking = false;
    this.#listener.show(guests, this.target);
    this.#waitFor(undefined);
  }

  #waitFor(wait: Wait | undefined): void {
    this.#wait = wait;
    this.#listener.update();
  }
}
