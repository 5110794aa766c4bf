// Programs and machines for test runners and scripts. docs/testing.md shows them in use.

import { basename, join } from "node:path";
import type { MachineId } from "../machines/machine.ts";
import { LCD_LOOKS, type Picture } from "../machines/parts/picture.ts";
import type { BinaryOptions } from "./build/from-binary.ts";
import { openProgram } from "./build/open.ts";
import { compareWithGolden, updateGolden } from "./capture/golden.ts";
import { hashOf } from "./capture/hash.ts";
import { encodePng } from "./capture/png.ts";
import { InputError } from "./common/errors.ts";
import { LIMITS } from "./common/limits.ts";
import { unknownWord } from "./common/spelling.ts";
import { printable } from "./common/text.ts";
import type { CallResult, Debugger, RegisterValues, RunLimit, Where } from "./guests/binary/debug/debugger.ts";
import type { NumberType } from "./guests/binary/debug/probes.ts";
import type { CallOptions } from "./guests/binary/debug/target.ts";
import { formatNote } from "./report/notes.ts";
import { type Rom, supportedMachine } from "./rom/rom.ts";
import { type Batch, Driver } from "./run/driver.ts";
import { keyName } from "./run/keys.ts";
import { failsCheck, isMistake, type Mistake, type Note } from "./run/notes.ts";
import { ReplayedCosts } from "./run/replayed-costs.ts";
import { InputScript } from "./run/script.ts";
import { type Frame, needsEveryFrame, Session, type SessionOptions, type SessionState } from "./run/session.ts";
import { SPEEDS } from "./run/speed.ts";
import { DEFAULT_TIMEOUT_SECONDS } from "./run/timeout.ts";
import { timeoutGuard } from "./run/watchdog.ts";

/** A frame that ran within the timeout must not be taken for a hang when it is metered. */
const METER_SLOWDOWN = 10;

export interface LoadOptions extends Omit<BinaryOptions, "input" | "log"> {
  /** One of the program's level names, or a path. */
  level?: string;
  /** Seconds that loading, boot or one frame may take; 0 for no limit. The default is 10. */
  timeout?: number;
}

export interface LoadedProgram {
  readonly name: string;
  readonly machines: readonly MachineId[];
  /** The input script of a bundled level. */
  readonly demo: string | undefined;
  /** Starts the program on a board of its own. Any number may be alive at once. The default is its first machine. */
  boot(machine?: MachineId, options?: SessionOptions): RunningMachine;
}

/** `program` is a bundled name, or the path of a `.ts` file, a `.rom` file or a binary. */
export async function loadProgram(program: string, options: LoadOptions = {}): Promise<LoadedProgram> {
  const { timeout = DEFAULT_TIMEOUT_SECONDS } = options;
  const rom = await openProgram(program, { ...options, timeout });
  const { name, machines, demo } = rom;
  return {
    name,
    machines,
    demo,
    boot: (machine = machines[0], given = {}) => new RunningMachine(rom, machine, given, timeout),
  };
}

/** Plain data, which can be restored any number of times. */
export interface SavedMachine {
  readonly session: SessionState;
  readonly held: string[];
  readonly last: Frame | undefined;
  readonly disk: Uint8Array | undefined;
  readonly mistakes: Mistake[];
}

export class RunningMachine {
  /** The hardware mistakes so far, each once. */
  readonly mistakes: Mistake[] = [];
  /** What the disk holds now. */
  disk: Uint8Array | undefined;

  readonly #session: Session;
  readonly #newDriver: () => Driver;
  readonly #warnings: readonly string[];
  readonly #held = new Set<string>();
  #driver: Driver;
  readonly #costs: ReplayedCosts | undefined;
  #last: Frame | undefined;
  #picture: Picture | undefined;
  #keysAt = (_frame: number): Iterable<string> => this.#held;

  constructor(rom: Rom, machine: MachineId, options: SessionOptions, timeout: number) {
    checkOptions(options);
    const id = supportedMachine(rom, machine);
    this.#session = new Session(rom, id, { ...options, meters: options.meters ?? "none" });
    const guard = timeoutGuard(timeout);
    if (rom.code && !options.meters && !needsEveryFrame(options)) {
      const { settings, size, lcd, disk } = options;
      const start = structuredClone({ settings, size, lcd, disk });
      const newSession = (): Session => new Session(rom, id, { ...start, meters: "every-frame" });
      this.#costs = new ReplayedCosts(newSession, timeoutGuard(timeout * METER_SLOWDOWN));
    }
    const keysAt = (frame: number) => this.#costs?.noteKeys(frame, this.#keysAt(frame)) ?? this.#keysAt(frame);
    const driving = { keysAt, guard };
    this.#newDriver = () => new Driver(this.#session, driving);
    this.#driver = this.#newDriver();
    this.#warnings = rom.warnings ?? [];
    this.disk = options.disk;
    for (const warning of this.#warnings) console.error(printable(warning));
    this.#take(this.#driver.boot());
  }

  /** The number of the last frame. */
  get frame(): number {
    return this.#session.frame;
  }

  /** The last frame's probes. */
  get probes(): Record<string, number> {
    return this.#last?.probes ?? {};
  }

  /** Holds buttons or `machine:key`s from the next frame on. */
  hold(...keys: string[]): this {
    for (const key of keys) this.#held.add(keyName(key));
    return this;
  }

  /** Lets go of these keys, or of all. */
  release(...keys: string[]): this {
    if (keys.length === 0) this.#held.clear();
    for (const key of keys) this.#held.delete(keyName(key));
    return this;
  }

  /** Runs frames with the held keys, and returns the last. */
  step(frames = 1): Frame {
    return this.#run(frames, () => this.#held);
  }

  /** Plays an input script, whose frame 1 is the next frame, and returns the last. */
  play(text: string, frames?: number): Frame {
    const [script, before] = [new InputScript(text), this.frame];
    return this.#run(frames ?? Math.max(script.length, 1), (frame) => [
      ...this.#held,
      ...script.keysAt(frame - before),
    ]);
  }

  picture(): Picture {
    this.#picture ??= this.#session.picture();
    return this.#picture;
  }

  pixel(x: number, y: number): [red: number, green: number, blue: number] {
    const { width, height, pixels, palette } = this.picture();
    if (x >>> 0 !== x || y >>> 0 !== y || x >= width || y >= height) {
      throw new InputError(`there is no pixel ${x},${y} on a ${width}x${height} screen`);
    }
    const at = 3 * (palette ? pixels[y * width + x] : y * width + x);
    const colours = palette ?? pixels;
    return [colours[at], colours[at + 1], colours[at + 2]];
  }

  /** The picture's hash, as `--json` gives it. */
  hash(): string {
    return hashOf(this.picture());
  }

  png(): Uint8Array {
    return encodePng(this.picture());
  }

  /** Throws where `retrocast check` would fail. A mismatch is drawn in the folder `out`; `update` writes the golden. */
  checkGolden(file: string, { update = false, out = "out" } = {}): void {
    if (this.#warnings.length > 0) throw new Error(this.#warnings.join("\n"));
    if (update) updateGolden(this.picture(), file);
    const mismatch = compareWithGolden(this.picture(), file, join(out, `${basename(file, ".png")}-diff.png`));
    const problems = this.mistakes.filter(failsCheck).map((mistake) => formatNote(this.#session.machine, mistake));
    if (mismatch) problems.push(`${this.#session.when}: ${mismatch}`);
    if (problems.length > 0) throw new Error(problems.join("\n"));
  }

  // The rest is for binaries. docs/binaries.md shows it in use.

  /** The number that the program uses for a label: on the PC, its offset. */
  address(where: Where): number {
    return this.#debug((tools) => tools.address(where));
  }

  read(where: Where, length = 1): Uint8Array {
    return this.#debug((tools) => tools.read(where, length));
  }

  write(where: Where, bytes: ArrayLike<number>): void {
    this.#debug((tools) => tools.write(where, bytes));
  }

  get(type: NumberType, where: Where): number {
    return this.#debug((tools) => tools.get(type, where));
  }

  set(type: NumberType, where: Where, value: number): void {
    this.#debug((tools) => tools.set(type, where, value));
  }

  /** By their lower-case names, with parts such as `a` and `al`. */
  get registers(): RegisterValues {
    return this.#debug((tools) => tools.registers());
  }

  setRegisters(values: RegisterValues): void {
    this.#debug((tools) => tools.setRegisters(values));
  }

  /** Stops before the instruction there, and returns the cycles that it took. */
  runUntil(where: Where, limit?: RunLimit): number {
    return this.#debug((tools) => tools.runUntil(where, limit), this.#held);
  }

  /** Runs a routine with these registers until it returns. The program's own registers are then put back. */
  call(where: Where, registers?: RegisterValues, options?: CallOptions & RunLimit): CallResult {
    return this.#debug((tools) => tools.call(where, registers, options), this.#held);
  }

  save(): SavedMachine {
    const { disk, mistakes } = this;
    return { session: this.#session.save(), held: [...this.#held], last: this.#last, disk, mistakes: [...mistakes] };
  }

  /** This also brings a machine back from a fault. */
  restore({ session, held, last, disk, mistakes }: SavedMachine): void {
    this.#session.restore(session);
    this.release().hold(...held);
    this.mistakes.splice(0, this.mistakes.length, ...mistakes);
    [this.#last, this.disk, this.#picture, this.#driver] = [last, disk, undefined, this.#newDriver()];
  }

  #debug<Result>(action: (tools: Debugger) => Result, held?: Set<string>): Result {
    const session = this.#session;
    this.#picture = undefined;
    try {
      return session.debug(action, held);
    } finally {
      this.#takeNotes(session.notes.take());
    }
  }

  #run(frames: number, keysAt: (frame: number) => Iterable<string>): Frame {
    if (!Number.isInteger(frames) || frames < 1) throw new InputError(`cannot run ${frames} frames`);
    this.#picture = undefined;
    this.#keysAt = keysAt;
    const lastFrame = this.frame + frames;
    while (this.frame < lastFrame) this.#take(this.#driver.run(lastFrame));
    return this.#costs?.withCosts(this.#last as Frame) ?? (this.#last as Frame);
  }

  #take({ frames, notes, saved, fault }: Batch): void {
    for (const { picture: _, ...frame } of frames) {
      this.#takeNotes(frame.notes);
      this.disk = frame.saved ?? this.disk;
      this.#last = frame;
    }
    this.#takeNotes(notes);
    this.disk = saved ?? this.disk;
    if (fault) throw fault;
  }

  #takeNotes(notes: Note[]): void {
    for (const note of notes) {
      if (isMistake(note)) this.mistakes.push(note);
      else if (note.kind === "log") console.error(printable(formatNote(this.#session.machine, note)));
    }
  }
}

/** What the commands' flag parsers would have refused. */
function checkOptions({ lcd, size, speed }: SessionOptions): void {
  if (speed !== undefined && !SPEEDS.includes(speed)) throw new InputError(unknownWord("speed", speed, SPEEDS));
  if (lcd !== undefined && !LCD_LOOKS.includes(lcd)) throw new InputError(unknownWord("LCD look", lcd, LCD_LOOKS));
  const isSide = (side: number): boolean => Number.isInteger(side) && side >= 1 && side <= LIMITS.consoleSide;
  if (size && !(isSide(size.width) && isSide(size.height))) {
    throw new InputError(
      `the console's sides are from 1 to ${LIMITS.consoleSide} pixels, not ${size.width}x${size.height}`,
    );
  }
}
