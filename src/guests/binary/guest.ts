// A real program as a guest: a core runs it on the board, and firmware serves its calls. A frame is 1/35 s, or lasts from
// one arrival at the mark, which `--frame-at` sets, to the next.

import { MACHINES } from "../../../machines/index.ts";
import { type Board, FRAMES_PER_SECOND } from "../../../machines/parts/board.ts";
import { Fault } from "../../../machines/parts/fault.ts";
import type { Picture } from "../../../machines/parts/picture.ts";
import { restoreAll, type Stateful, saveAll } from "../../../machines/parts/state.ts";
import { InputError } from "../../common/errors.ts";
import type { BinaryProgram, Loader, StartedProgram } from "../../rom/binary.ts";
import type { Explanation, FrameOutcome, Guest, GuestSetup, Inspection } from "../guest.ts";
import { Profile } from "../profile.ts";
import { Debugger } from "./debug/debugger.ts";
import { LabelIndex } from "./debug/label-index.ts";
import { isRepeated, Listing } from "./debug/listing.ts";
import { bytesOf, type NumberType, parseProbes, readNumber } from "./debug/probes.ts";
import { type ProfiledProgram, Profiler } from "./debug/profiler.ts";
import { RecentInstructions } from "./debug/recent-instructions.ts";
import { ReplayLog } from "./debug/replay-log.ts";
import { targetOf } from "./debug/target.ts";
import { Runner } from "./runner.ts";

/** Long enough for the beam to draw the screen as an ended program left it, and for the glass to settle. */
const SETTLING_SECONDS = 0.25;
/** Boot or a frame that has not arrived at the mark is cut off after this. */
const CUT_OFF_SECONDS = 1;
/** How far before a fault its replay starts to note instructions. */
const TRAIL_CYCLES = 60_000;

interface Progress {
  frame: number;
  /** Cycles that the debugger ran, which belong to no frame. */
  debuggerCycles: number;
  isAtMark: boolean;
  /** The screen as the program left it, once it has ended. */
  lastPicture: Picture | undefined;
}

export class BinaryGuest implements Guest {
  readonly board: Board;
  readonly debugger: Debugger;
  readonly takesModifiersFirst = true;
  readonly #setup: GuestSetup;
  readonly #started: StartedProgram;
  readonly #listing: Listing;
  readonly #runner: Runner;
  readonly #replayLog: ReplayLog;
  readonly #profiled: ProfiledProgram;
  readonly #mark: number | undefined;
  readonly #probes: { name: string; type: NumberType; address: number }[];
  #profiler: Profiler | undefined;
  #recent: RecentInstructions | undefined;
  #progress: Progress = { frame: 0, debuggerCycles: 0, isAtMark: false, lastPicture: undefined };

  constructor(program: BinaryProgram, loader: Loader, setup: GuestSetup) {
    const { machine, lcd, disk, profile } = setup;
    const isLive = (): boolean => !this.#replayLog?.isReplaying;
    const board = MACHINES[machine].create({
      lcd,
      // Real programs probe for hardware, and an empty port is their answer.
      onMistake: (kind, text) =>
        kind !== "unmapped-port" && isLive() && setup.mistake(kind, text, this.#listing.place(core.address)),
    });
    const started = loader.start(board, program, {
      disk,
      log: (text) => isLive() && setup.log(text),
      get trace() {
        return isLive() ? setup.tracer("calls") : undefined;
      },
    });
    const { core } = started;
    const { labels = [], frameAt, probes = [] } = program;
    const target = targetOf(program, started);
    [this.board, this.#setup, this.#started] = [board, setup, started];
    this.#listing = new Listing(program.main, started, target, new LabelIndex(labels, target));
    this.#runner = new Runner(board.clock, started);
    this.#replayLog = new ReplayLog(board.clock, this.#machine);
    this.#profiled = { clock: board.clock, core, target, listing: this.#listing, firstAddress: core.address };
    this.#profiler = profile && new Profiler(profile, this.#profiled);
    const perform = <Result>(action: () => Result): Result => this.#replayLog.perform(() => this.#debug(action));
    this.debugger = new Debugger({ board, core, target, labels, runner: this.#runner, perform });

    if (frameAt !== undefined) {
      this.#mark = blaming(`--frame-at ${frameAt}`, program, () => this.debugger.resolve(frameAt).linear);
      core.addStop(this.#mark);
    }
    this.#probes = blaming("--probe", program, () => parseProbes(probes)).map(({ name, type, where }) => {
      const { linear } = blaming(`--probe ${name}`, program, () => this.debugger.resolve(where, bytesOf(type)));
      return { name, type, address: linear };
    });
  }

  /** The loader has already left the core at the first instruction. */
  boot(): void {
    const mark = this.#mark;
    if (mark === undefined) return;
    this.#replayLog.perform(() => {
      this.#watch();
      this.#runToMark(mark);
    });
  }

  setKey(key: string, down: boolean): void {
    if (!this.#progress.lastPicture) this.input(() => this.board.setKey(key, down));
  }

  input(action: () => void): void {
    this.#replayLog.perform(action);
  }

  runFrame(): FrameOutcome {
    const beganAtMark = this.#progress.isAtMark;
    this.#replayLog.perform(() => this.#runFrame());
    const { firmware, ramUsed } = this.#started;
    const { memory } = this.board;
    return {
      ram: ramUsed(),
      probes: Object.fromEntries(
        this.#probes.map(({ name, type, address }) => [name, readNumber(memory, address, type)]),
      ),
      ...(this.#mark !== undefined && { beganAtMark, endedAtMark: this.#progress.isAtMark }),
      ...(firmware.exitCode !== undefined && { exit: firmware.exitCode }),
    };
  }

  picture(): Picture {
    return structuredClone(this.#progress.lastPicture) ?? this.board.picture();
  }

  takeSaved(): Uint8Array | undefined {
    return this.#started.firmware.takeDisk();
  }

  /** A binary is data, so anything but a `Fault` is an error in retrocast itself. */
  explain(thrown: unknown): Explanation {
    if (!(thrown instanceof Fault)) throw thrown;
    const [places, registers] = [this.#listing.places(), this.#listing.registers()];
    this.#recent = new RecentInstructions(this.#listing);
    this.#runner.watchFrom = this.board.clock.now - TRAIL_CYCLES;
    try {
      this.#replay();
    } catch (again) {
      if (!(again instanceof Fault)) throw again;
    }
    const instructions = this.#recent.lines();
    [this.#recent, this.#runner.watchFrom] = [undefined, 0];
    return { cause: thrown.message, places, cpu: { registers, instructions } };
  }

  /** Unless the whole run is being profiled, it runs the frame again. */
  profileLastFrame(): Profile {
    if (this.#setup.profile) return this.#setup.profile;
    const profile = new Profile();
    this.#replay(() => {
      this.#profiler = new Profiler(profile, this.#profiled);
    });
    this.board.clock.takeCost();
    return profile;
  }

  readonly state: Stateful = {
    save: () => this.#machine.save(),
    restore: (state) => {
      this.#machine.restore(state);
      this.#replayLog.forget();
    },
  };

  inspect(): Inspection {
    return this.#listing.inspect();
  }

  readonly #machine: Stateful = {
    save: (spare?: { parts: unknown[] }) => ({ parts: saveAll(this.#parts(), spare?.parts), ...this.#progress }),
    restore: ({ parts, ...progress }: Progress & { parts: unknown[] }) => {
      restoreAll(this.#parts(), parts);
      this.#progress = progress;
    },
  };

  #parts(): Stateful[] {
    return [this.board, this.#started.core, this.#started.firmware];
  }

  #runFrame(): void {
    const [{ clock }, progress] = [this.board, this.#progress];
    progress.frame++;
    if (progress.lastPicture) return;
    this.#watch(this.#profiler);
    this.#profiler?.startFrame();
    try {
      if (this.#mark !== undefined) this.#runToMark(this.#mark);
      else this.#runner.run(progress.debuggerCycles + Math.ceil((progress.frame * clock.hz) / FRAMES_PER_SECOND));
    } finally {
      this.#profiler?.endFrame();
    }
    if (this.#started.firmware.exitCode === undefined) return;
    clock.passUntil(clock.now + SETTLING_SECONDS * clock.hz);
    progress.lastPicture = this.board.picture();
  }

  /** The instruction at the mark runs first, and to its last repeat, so that going on with it is no arrival. */
  #runToMark(mark: number): void {
    const [{ now, hz }, runner] = [this.board.clock, this.#runner];
    const end = now + CUT_OFF_SECONDS * hz;
    if (this.#progress.isAtMark) {
      const { text, length } = this.#listing.instruction(mark);
      runner.step();
      if (isRepeated(text) && this.#started.core.address === mark) runner.runTo(mark + length, end);
    }
    this.#progress.isAtMark = runner.run(end, (address) => address === mark);
  }

  #debug<Result>(action: () => Result): Result {
    const [{ clock }, { core, firmware }] = [this.board, this.#started];
    const [start, address] = [clock.now, core.address];
    this.#watch();
    const result = action();
    this.#progress.debuggerCycles += clock.now - start;
    if (core.address !== address)
      this.#progress.isAtMark = core.address === this.#mark && firmware.exitCode === undefined;
    return result;
  }

  #watch(profiler?: Profiler): void {
    const { tracer } = this.#setup;
    const isTraced = !this.#replayLog.isReplaying && tracer("instructions");
    const trace = { before: (address: number) => tracer("instructions")?.(this.#listing.line(address)) };
    this.#runner.watchers = [this.#recent, profiler, isTraced ? trace : undefined].flatMap((watcher) => watcher ?? []);
  }

  #replay(beforeLast?: () => void): void {
    const profiler = this.#profiler;
    [this.#profiler, this.board.bus.trace] = [undefined, undefined];
    try {
      this.#replayLog.replay(beforeLast);
    } finally {
      this.#profiler = profiler;
    }
  }
}

function blaming<Result>(flag: string, { main }: BinaryProgram, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw error instanceof InputError ? new InputError(`${flag}: ${error.message}`, { file: main }) : error;
  }
}
