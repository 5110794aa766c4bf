// One guest on one board. `step` is the run loop's only body: every command, the library and the page call it.

import { MACHINES } from "../../machines/index.ts";
import type { MachineId } from "../../machines/machine.ts";
import type { Board } from "../../machines/parts/board.ts";
import type { Cost } from "../../machines/parts/clock.ts";
import { DiskRefused } from "../../machines/parts/disk.ts";
import { Fault } from "../../machines/parts/fault.ts";
import type { LcdLook, Picture, Size } from "../../machines/parts/picture.ts";
import { romSize } from "../../machines/parts/rom.ts";
import { InputError } from "../common/errors.ts";
import type { Program } from "../guest.ts";
import { unpackData } from "../rom/data.ts";
import type { Rom } from "../rom/rom.ts";
import { describe } from "./describe.ts";
import { guestFault, guestPlaces } from "./fault.ts";
import { physicalKeys } from "./keys.ts";
import { frameName, type Note, NoteQueue } from "./notes.ts";
import { evaluate } from "./sandbox.ts";
import { type GivenSettings, resolveSettings } from "./settings.ts";

export interface SessionOptions {
  settings?: GivenSettings;
  /** The console's screen. */
  size?: Size;
  /** The TI-83's picture: its exact bits, or the look of its glass. */
  lcd?: LcdLook;
  /** What the disk holds at the start, and what to call it in a message. */
  disk?: Uint8Array;
  diskName?: string;
  /** Whether to trace a frame's port and interrupt traffic. Frame 0 is boot. */
  traces?(frame: number): boolean;
}

export interface Frame {
  machine: MachineId;
  /** Counted from 1. */
  number: number;
  /** Device time without the idling: the sum of `cost`, and a lower bound on the real machine's. */
  cycles: number;
  cost: Cost;
  /** Bytes of RAM in use. */
  ram: number;
  probes: Record<string, number>;
  /** Those of boot come with frame 1. */
  notes: Note[];
  /** The disk's new contents, if the guest wrote it. */
  saved: Uint8Array | undefined;
}

/** Deep enough to reach the guest's line from inside a device. */
const STACK_DEPTH = 40;

export class Session {
  readonly machine: MachineId;
  /** The frame in progress or last finished; 0 until the first. */
  frame = 0;
  readonly notes = new NoteQueue();

  readonly #rom: Rom;
  readonly #options: SessionOptions;
  readonly #board: Board;
  readonly #given: { rom: unknown; settings: GivenSettings };
  #frameFunction: (() => unknown) | undefined;
  #keysDown: string[] = [];
  #probes = new Map<string, number>();
  #saved: Uint8Array | undefined;
  #throwSite: Error | undefined;

  /** Builds the board. No guest code runs until `boot`. */
  constructor(rom: Rom, machine: MachineId, options: SessionOptions = {}) {
    this.machine = machine;
    this.#rom = rom;
    this.#options = options;
    this.#given = { settings: resolveSettings(rom, options.settings), rom: unpackData(rom.dataFor(machine)) };

    const spec = MACHINES[machine];
    const romBytes = spec.romInRam ? romSize(this.#given.rom) : 0;
    if (romBytes > spec.ramBytes) {
      throw new InputError(
        `${rom.name} does not fit the ${spec.title}: its data takes ${romBytes} bytes of ${spec.ramBytes}`,
      );
    }
    this.#board = spec.create({
      romBytes,
      disk: options.disk,
      size: options.size,
      lcd: options.lcd ?? rom.lcd,
      onMistake: (kind, text, site) =>
        this.notes.add({ kind, frame: this.frame, text, place: guestPlaces(rom.code, site)[0] }),
      onDiskWrite: (contents) => {
        this.#saved = contents;
      },
    });
  }

  /** Where the run stands, as a fault's message begins. */
  get when(): string {
    return `${this.machine}, ${frameName(this.frame)}`;
  }

  boot(): void {
    this.#asGuest(() => {
      const program = evaluate(this.#rom.code, {
        log: (...values) => this.notes.add({ kind: "log", frame: this.frame, text: values.map(describe).join(" ") }),
        throwing: () => {
          this.#throwSite = new Error();
        },
      }) as Program;
      const probe = (name: string, value: number): void => this.#probe(name, value);
      const frameFunction = program.boot(Object.assign(this.#board.hardware(), this.#given, { probe }) as never);
      if (typeof frameFunction !== "function") throw new Fault("boot must return the function to call for each frame");
      this.#frameFunction = frameFunction;
      this.#board.finishBoot();
      this.#board.clock.takeCost();
    });
  }

  /** Runs the next frame with these keys held. They are spelt as `keyName` gives them. */
  step(held: Iterable<string>): Frame {
    const board = this.#board;
    this.frame++;
    this.#asGuest(() => {
      this.#setKeys(physicalKeys(held, this.machine));
      board.startFrame();
      this.#frameFunction?.call(undefined);
      board.finishFrame();
    });

    const cost = board.clock.takeCost();
    const frame: Frame = {
      machine: this.machine,
      number: this.frame,
      cycles: cost.ports + cost.alu + cost.copies + cost.waiting + cost.declared,
      cost,
      ram: board.ram.used,
      probes: Object.fromEntries(this.#probes),
      notes: this.notes.take(),
      saved: this.#saved,
    };
    // A cleared Map keeps its old tables chained to the new, and they would all outlive the young heap.
    this.#probes = new Map();
    this.#saved = undefined;
    return frame;
  }

  /** The picture of the last frame. It is the caller's to keep. */
  picture(): Picture {
    if (this.frame === 0) throw new InputError("there is no picture before the first frame");
    return this.#board.picture();
  }

  #setKeys(down: string[]): void {
    for (const key of this.#keysDown) if (!down.includes(key)) this.#board.setKey(key, false);
    for (const key of down) if (!this.#keysDown.includes(key)) this.#board.setKey(key, true);
    this.#keysDown = down;
  }

  #probe(name: string, value: number): void {
    if (!Number.isFinite(value)) throw new Fault(`the probe ${name} must be a finite number, not ${describe(value)}`);
    this.#probes.set(String(name), value + 0);
  }

  #asGuest(action: () => void): void {
    const { clock } = this.#board;
    const trace = (text: string): void =>
      this.notes.add({ kind: "trace", frame: this.frame, text, cycle: clock.now, times: 1 });
    this.#board.traceTo(this.#options.traces?.(this.frame) ? trace : undefined);
    const { stackTraceLimit } = Error;
    Error.stackTraceLimit = STACK_DEPTH;
    try {
      action();
    } catch (thrown) {
      if (thrown instanceof DiskRefused)
        throw new InputError(thrown.message, { file: this.#options.diskName ?? "disk" });
      throw guestFault(this.#rom.code, this.when, thrown, this.#throwSite);
    } finally {
      Error.stackTraceLimit = stackTraceLimit;
    }
  }
}
