// The headless run that `run`, `compare` and `check` share: it plays the script on each machine in step, and reports
// whatever the flags ask for on the way. The commands are left with the pictures.

import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import type { MachineId } from "../../../machines/machine.ts";
import type { Picture } from "../../../machines/parts/picture.ts";
import { hashOf } from "../../capture/hash.ts";
import { InputError } from "../../common/errors.ts";
import { writeWhole } from "../../files/write.ts";
import { type Budget, overrun } from "../../report/budget.ts";
import { pictureName } from "../../report/format.ts";
import { formatNote } from "../../report/notes.ts";
import { Totals } from "../../report/summary.ts";
import type { Rom } from "../../rom/rom.ts";
import { GuestFault } from "../../run/fault.ts";
import { isMistake, type Mistake, type Note } from "../../run/notes.ts";
import { bootWatched, playBatches, type Shot } from "../../run/playback.ts";
import { InputScript } from "../../run/script.ts";
import { Session } from "../../run/session.ts";
import { Stopped, takeSignals } from "../../run/signals.ts";
import type { HeadlessFlags } from "./flags.ts";
import { FrameSet } from "./frame-set.ts";
import { clearProgress, hasReaderLeft, outputTaken, print, showProgress, warn } from "./output.ts";
import { readScript, sessionOptions } from "./setup.ts";

interface HeadlessOptions {
  /** A GIF is being written, which needs every frame's picture, and has a draft to clear away on a signal. */
  animates?: boolean;
  /** The run is a test: it goes to its end even if no one reads on, and leaves the disk's file as it is. */
  isCheck?: boolean;
  /** Writes what the frames so far have made: at the end, or after a guest's fault, but not if the user stopped it. */
  keep?(): Promise<void> | void;
}

/** `<folder>/vga-00060.png` */
export function frameFile(folder: string, { machine, number }: Shot, suffix = ""): string {
  return join(folder, pictureName(machine, number, suffix));
}

export class HeadlessRun {
  readonly frames: number;
  readonly snaps: FrameSet;
  /** One for each machine. */
  readonly totals: Totals[];
  readonly mistakes: Mistake[] = [];
  readonly #exceeded = new Set<string>();
  readonly #rom: Rom;
  readonly #flags: HeadlessFlags;
  readonly #script: InputScript;

  static async plan(rom: Rom, machines: MachineId[], flags: HeadlessFlags): Promise<HeadlessRun> {
    const stray = flags.budget?.find(({ machine }) => machine && !machines.includes(machine));
    if (stray) throw new InputError(`--budget ${stray.text}: this run is on ${machines.join(" and ")}`);
    const demo = flags.frames === undefined ? rom.demo : undefined;
    const script =
      flags.input === undefined ? new InputScript(demo, `${rom.name}'s demo`) : await readScript(flags.input);
    return new HeadlessRun(rom, machines, flags, script);
  }

  private constructor(rom: Rom, machines: MachineId[], flags: HeadlessFlags, script: InputScript) {
    this.#rom = rom;
    this.#flags = flags;
    this.#script = script;
    this.frames = flags.frames ?? Math.max(script.length, 1);
    this.snaps = new FrameSet("--snap", flags.snap, this.frames);
    this.totals = machines.map((machine) => new Totals(machine));
  }

  get isOverBudget(): boolean {
    return this.#exceeded.size > 0;
  }

  /** Prints for people: on standard output, unless `--json` has that. */
  say(text: string): void {
    (this.#flags.json ? warn : print)(text);
  }

  /** Yields each frame as every machine drew it. */
  async *play({ animates, isCheck, keep }: HeadlessOptions = {}): AsyncGenerator<Shot[]> {
    const { trace, json, disk } = this.#flags;
    const traced =
      trace === undefined ? undefined : new FrameSet("--trace", trace === true ? "all" : trace, this.frames, 0);
    const options = { ...(await sessionOptions(this.#flags)), traces: traced?.has.bind(traced) };
    const sessions = this.totals.map(({ machine }) => new Session(this.#rom, machine, options));
    const wantsPicture = (frame: number): boolean => Boolean(json || animates) || this.snaps.has(frame);
    const players = sessions.map((session) => this.#shots(session, wantsPicture));
    // SIGTERM cannot break into a hung guest, so it is left to kill at once unless a draft would be left.
    const releaseSignals = takeSignals(animates ? ["SIGINT", "SIGTERM", "SIGHUP"] : ["SIGINT"], (signal) => {
      const { message, exitStatus } = new Stopped(signal);
      warn(`retrocast: ${message}`);
      process.exit(exitStatus);
    });
    try {
      for (let frame = 1; frame <= this.frames; frame++) {
        if (hasReaderLeft() && !isCheck && !this.#flags.budget) process.exit();
        const shots: Shot[] = [];
        for (const [index, player] of players.entries()) {
          const shot = (await player.next()).value as Shot;
          this.#report(shot, this.totals[index]);
          shots.push(shot);
        }
        // The machines start from one disk, and the first one's writes are kept.
        if (shots[0].saved && disk !== undefined && !isCheck) writeWhole(disk, shots[0].saved, { durable: true });
        yield shots;
        if (!json || !process.stdout.isTTY) await showProgress(frame, this.frames);
      }
      await keep?.();
    } catch (error) {
      if (error instanceof GuestFault) await keep?.();
      throw error;
    } finally {
      clearProgress();
      releaseSignals();
    }
  }

  async *#shots(session: Session, wantsPicture: (frame: number) => boolean): AsyncGenerator<Shot> {
    const { timeout } = this.#flags;
    const playback = {
      lastFrame: this.frames,
      keysAt: (frame: number) => this.#script.keysAt(frame),
      wantsPicture,
      timeout,
    };
    try {
      bootWatched(session, timeout);
      for (const batch of playBatches(session, playback)) {
        yield* batch;
        await outputTaken();
        // Lets Ctrl-C and a closed pipe be noticed. It takes two turns to be sure that the event loop has polled.
        await setImmediate();
        await setImmediate();
      }
    } catch (error) {
      this.#printNotes(session.machine, session.notes.take());
      throw error;
    }
  }

  #report(shot: Shot, totals: Totals): void {
    const { machine, number, picture, cycles, probes, cost, ram } = shot;
    totals.add(shot);
    this.#printNotes(machine, shot.notes);
    if (this.#flags.json)
      print(JSON.stringify({ machine, frame: number, hash: hashOf(picture as Picture), cycles, probes, cost, ram }));
    for (const budget of this.#flags.budget ?? []) this.#checkBudget(budget, shot);
  }

  /** Names only the first frame that exceeds it on each machine; the summary has the worst. */
  #checkBudget(budget: Budget, shot: Shot): void {
    const key = `${shot.machine} ${budget.text}`;
    const complaint = this.#exceeded.has(key) ? undefined : overrun(budget, shot);
    if (complaint === undefined) return;
    this.#exceeded.add(key);
    warn(complaint);
  }

  #printNotes(machine: MachineId, notes: Note[]): void {
    for (const note of notes) {
      if (isMistake(note)) this.mistakes.push(note);
      if (note.kind === "trace") this.say(formatNote(machine, note));
      else warn(formatNote(machine, note));
    }
  }
}
