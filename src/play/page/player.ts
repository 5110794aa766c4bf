// Live play: the machines in step on one input. A new build replays that input, and so arrives at the same frame.

import { MACHINE_IDS } from "../../../machines/index.ts";
import type { MachineId } from "../../../machines/machine.ts";
import { remember } from "../../common/memo.ts";
import { InputScript } from "../../run/script.ts";
import { LiveInput } from "../live-input.ts";
import { Pacer } from "../pacer.ts";
import { fromBase64 } from "./base64.ts";
import type { Build } from "./content.ts";
import { RemoteGuest } from "./remote-guest.ts";
import { StoredDisk } from "./stored-disk.ts";
import type { Report } from "./worker.ts";

export type State = "starting" | "catching up" | "replaying" | "running" | "paused" | "busy" | "stopped";
export type Disks = Map<MachineId, Uint8Array | undefined>;

interface Audience {
  /** The boards are about to boot. */
  reset(build: Build): void;
  report(machine: MachineId, report: Report): void;
  /** The player's state or frame has changed. */
  update(): void;
}

const CATCH_UP_FRAMES = 70;
/** A guest that has not answered for this long is shown as busy. */
const PATIENCE_MS = 1000;

export class Player {
  state: State = "stopped";
  isPaused = false;
  /** The last frame that every machine finished, and the keys held in it. */
  frame = 0;
  held: readonly string[] = [];
  input = new LiveInput();
  /** What each disk held when this run began. With the recording, that is all there is to the run. */
  firstDisks: Disks = new Map();

  readonly #audience: Audience;
  readonly #stored = new Map<MachineId, StoredDisk>();
  /** Machines whose stored disk this run did not begin from, and so must not simply write over. */
  readonly #strangers = new Set<MachineId>();
  #build: Build | undefined;
  #guests: RemoteGuest[] = [];
  #stepsOwed = 0;
  /** Whether the frame in progress is the player's own. Saves in a replay stay on the board. */
  #isLive = false;

  constructor(audience: Audience) {
    this.#audience = audience;
  }

  /** Carries the run over to this build. Without one it stands still, and waits for the next. */
  load(build: Build | undefined): void {
    this.#build = build;
    for (const guest of this.#guests) guest.stop();
    this.#guests = [];
    if (build) void this.#play(build);
    else this.#enter("stopped");
  }

  /** Begins a new run from the stored disks. */
  restart(): void {
    this.#begin(new LiveInput(), new Map());
  }

  /** Begins a new run as `retrocast run` would: with a script, and with blank disks unless others are given. */
  replay(script: InputScript, disks: Disks = new Map()): void {
    this.#begin(new LiveInput(script), new Map(MACHINE_IDS.map((id) => [id, disks.get(id)])));
  }

  togglePause(): void {
    this.isPaused = !this.isPaused;
    this.#stepsOwed = 0;
    this.#audience.update();
  }

  /** Pauses, or if it is paused runs one frame. */
  step(): void {
    if (this.isPaused) this.#stepsOwed++;
    else this.togglePause();
  }

  diskOf(machine: MachineId): StoredDisk {
    return remember(this.#stored, machine, () => new StoredDisk(this.#build?.id ?? "", machine));
  }

  #begin(input: LiveInput, disks: Disks): void {
    [this.input, this.firstDisks, this.isPaused] = [input, disks, false];
    this.#strangers.clear();
    for (const machine of disks.keys()) this.#strangers.add(machine);
    this.load(this.#build);
  }

  /** Ends when its guests have all stopped, by their own faults or because `load` replaced them. */
  async #play(build: Build): Promise<void> {
    const machines = build.machines.filter(({ problem }) => !problem).map(({ id }) => id);
    const guests = machines.map((id) => new RemoteGuest(id, build.timeout, (report) => this.#take(id, report)));
    const isAlive = (): boolean => guests.some((guest) => guest.isAlive);
    [this.#guests, this.#isLive, this.#stepsOwed, this.frame] = [guests, false, 0, 0];
    this.#audience.reset(build);
    this.#enter("starting");

    const rom = fromBase64(build.rom);
    const boots = machines.map((machine, index) => {
      if (!this.firstDisks.has(machine)) this.firstDisks.set(machine, this.diskOf(machine).contents);
      const options = { ...build.options, disk: this.firstDisks.get(machine) };
      return guests[index].ask({ kind: "boot", rom, machine, options });
    });
    await Promise.all(boots);

    const past = new InputScript(this.input.recording.text());
    while (isAlive() && this.frame < past.length) {
      this.#enter("catching up");
      const length = Math.min(CATCH_UP_FRAMES, past.length - this.frame);
      const keys = Array.from({ length }, (_, index) => past.keysAt(this.frame + 1 + index));
      await this.#run(guests, keys, this.frame + length === past.length);
    }

    const pacer = new Pacer();
    while (isAlive()) {
      for (let ticks = pacer.due(performance.now()); ticks > 0 && isAlive(); ticks--) await this.#tick(guests);
      await new Promise((resolve) => setTimeout(resolve, pacer.delay(performance.now())));
    }
    if (this.#guests === guests) this.#enter("stopped");
  }

  async #tick(guests: RemoteGuest[]): Promise<void> {
    if (this.isPaused ? this.#stepsOwed > 0 : !document.hidden) {
      this.#stepsOwed = Math.max(0, this.#stepsOwed - 1);
      this.#isLive = !this.input.isReplaying;
      await this.#run(guests, [this.input.next()], true);
    } else if (this.state === this.#playingState()) return;
    if (this.#guests === guests) this.#enter(this.#playingState());
  }

  #playingState(): State {
    if (this.isPaused) return "paused";
    return this.input.isReplaying ? "replaying" : "running";
  }

  async #run(guests: RemoteGuest[], keys: (readonly string[])[], wantsPicture: boolean): Promise<void> {
    const patience = setTimeout(() => this.state === "catching up" || this.#enter("busy"), PATIENCE_MS);
    await Promise.all(guests.map((guest) => guest.ask({ kind: "run", keys, wantsPicture })));
    clearTimeout(patience);
    if (this.#guests !== guests || !guests.some((guest) => guest.isAlive)) return;
    this.frame += keys.length;
    this.held = keys[keys.length - 1];
  }

  #take(machine: MachineId, report: Report): void {
    if (report.frame?.saved && this.#isLive) {
      if (this.#strangers.delete(machine)) this.diskOf(machine).setAside();
      this.diskOf(machine).write(report.frame.saved);
    }
    this.#audience.report(machine, report);
  }

  #enter(state: State): void {
    this.state = state;
    this.#audience.update();
  }
}
