// A TypeScript program as a guest: it is evaluated in the sandbox, and a frame is one call of its frame function.

import { MACHINES } from "../../../machines/index.ts";
import type { Board } from "../../../machines/parts/board.ts";
import { Fault } from "../../../machines/parts/fault.ts";
import type { Picture } from "../../../machines/parts/picture.ts";
import { romSize } from "../../../machines/parts/rom.ts";
import { InputError, type Place } from "../../common/errors.ts";
import type { Program } from "../../guest.ts";
import { unpackData } from "../../rom/data.ts";
import type { Code, Rom } from "../../rom/rom.ts";
import type { CallTiming } from "../call-timing.ts";
import type { FrameOutcome, Guest, GuestSetup } from "../guest.ts";
import type { Profile } from "../profile.ts";
import type { ScriptBoard } from "./board.ts";
import { BuiltIns } from "./built-ins.ts";
import { plainFunction } from "./cpu.ts";
import { describe } from "./describe.ts";
import type { Machine, ScriptMachineId } from "./machine.ts";
import { createMachine, SCRIPT_MACHINES } from "./machines.ts";
import { Meter } from "./meter/meter.ts";
import { type AllocationListener, OutOfRam, Ram } from "./ram.ts";
import { RamTable } from "./ram-table.ts";
import { evaluate } from "./sandbox.ts";
import { explainThrown, guestPlaces } from "./source-places.ts";

export class ScriptGuest implements Guest {
  readonly board: Board;
  readonly meter: Meter;
  readonly timing: CallTiming;
  readonly #scriptBoard: ScriptBoard;
  readonly #m: Machine;
  readonly #code: Code;
  readonly #builtIns: BuiltIns;
  readonly #rom: Rom;
  readonly #setup: GuestSetup;
  #frameFunction = (): void => {};
  #probes = new Map<string, number>();
  #saved: Uint8Array | undefined;
  #throwSite: Error | undefined;

  /** With `onAllocation` this is a trial, whose RAM does not run out. */
  constructor(rom: Rom, setup: GuestSetup, onAllocation?: AllocationListener) {
    const { machine, settings, size, lcd, disk, mistake } = setup;
    const [id, code] = [machine as ScriptMachineId, rom.code as Code];
    const data = unpackData(rom.dataFor(id));
    const { title, ramBytes } = MACHINES[id];
    const romBytes = SCRIPT_MACHINES[id].romInRam ? romSize(data) : 0;
    if (romBytes > ramBytes && rom.levelFile === undefined)
      throw new InputError(`${rom.name} does not fit the ${title}: its data takes ${romBytes} bytes of ${ramBytes}`);

    const { board, m } = createMachine(id, {
      romBytes,
      onAllocation,
      size,
      lcd,
      disk,
      onDiskWrite: (contents) => {
        this.#saved = contents;
        setup.onSave?.(contents);
      },
      onMistake: (kind, text, site) => mistake(kind, text, guestPlaces(this.#code, site)[0]),
      probe: (name, value) => this.#probe(name, value),
    });
    this.board = board.board;
    this.#scriptBoard = board;
    this.timing = board;
    this.#m = Object.assign(m, { settings, rom: data });
    this.meter = new Meter(code, m, this.board.clock, setup.meterMode, setup.profile);
    this.meter.runaway.onLongFrame = setup.onLongFrame;
    this.#code = this.meter.code;
    this.#builtIns = new BuiltIns(code);
    this.#rom = rom;
    this.#setup = setup;
  }

  /** A level that does not fit is bad input, where any other lack of RAM is the guest's fault. */
  boot(): void {
    const { ram } = this.#m;
    if (ram.used > ram.limit) throw this.#levelTooBig();
    try {
      this.#callBoot();
    } catch (thrown) {
      throw thrown instanceof OutOfRam && this.#rom.levelFile !== undefined ? this.#levelTooBig() : thrown;
    }
  }

  #callBoot(): void {
    const program = evaluate(this.#code, {
      log: (...values) => this.#setup.log(values.map(describe).join(" ")),
      throwing: () => {
        this.#throwSite = new Error();
      },
      meter: this.meter.hooks,
      global: this.meter.global,
      proxy: this.meter.proxy,
    }) as Program;
    const complaint = "boot must return the function to call for each frame";
    const frameFunction = program.boot(this.#m as never);
    this.#frameFunction = plainFunction(frameFunction, complaint);
    this.meter.finishBoot(frameFunction);
    this.#scriptBoard.finishBoot();
  }

  setKey(key: string, down: boolean): void {
    this.#scriptBoard.setKey(key, down);
  }

  input(action: () => void): void {
    action();
  }

  runFrame(): FrameOutcome {
    this.#scriptBoard.startFrame();
    this.#scriptBoard.reportRefreshes(true);
    this.meter.call(this.#frameFunction);
    this.#scriptBoard.reportRefreshes(false);
    this.#scriptBoard.finishFrame();
    const probes = Object.fromEntries(this.#probes);
    // A cleared Map keeps its old tables chained to the new, and they would all outlive the young heap.
    this.#probes = new Map();
    return { ram: Ram.takePeak(this.#m.ram) + this.meter.heldBytes(), probes };
  }

  isolated(action: () => void): void {
    this.#builtIns.during(action);
  }

  picture(): Picture {
    return this.#scriptBoard.picture();
  }

  takeSaved(): Uint8Array | undefined {
    const saved = this.#saved;
    this.#saved = undefined;
    return saved;
  }

  explain(thrown: unknown): { cause: string; places: Place[] } {
    return explainThrown(this.#code, thrown, this.#throwSite);
  }

  profileLastFrame(): Profile {
    return this.meter.profileLastFrame();
  }

  hungAt(): Place[] {
    return this.meter.runaway.placesIn(this.#code);
  }

  /** Boots a second copy with no limit, to learn all that it asks for. */
  #levelTooBig(): InputError {
    const { machine } = this.#setup;
    const table = new RamTable();
    if (SCRIPT_MACHINES[machine as ScriptMachineId].romInRam) table.addData(unpackData(this.#rom.dataFor(machine)));
    const trial = new ScriptGuest(
      this.#rom,
      { ...this.#setup, profile: undefined, onSave() {}, log() {}, mistake() {} },
      (bytes, purpose) => table.add(purpose ?? `arrays of ${guestPlaces(this.#code, new Error())[0]?.file}`, bytes),
    );
    let needs = "needs";
    try {
      trial.#callBoot();
    } catch {
      needs = "needs at least";
    }
    const { title, ramBytes } = MACHINES[machine];
    const cause = `the level does not fit in the ${title}'s RAM: it ${needs} ${table.total} bytes, and there are ${ramBytes}`;
    return new InputError([cause, ...table.lines()].join("\n"), { file: this.#rom.levelFile as string });
  }

  #probe(name: string, value: number): void {
    if (!Number.isFinite(value)) throw new Fault(`the probe ${name} must be a finite number, not ${describe(value)}`);
    this.#probes.set(String(name), value + 0);
  }
}
