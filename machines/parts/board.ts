// What every board has, and the rhythm of a frame: keys, `startFrame`, the guest's call, `finishFrame`.

import type { CommonMachine, Machine } from "../machine.ts";
import { Alu, type AluCosts } from "./alu.ts";
import { Bus, type PortTiming } from "./bus.ts";
import { Clock, COPIES, DECLARED, WAITING } from "./clock.ts";
import { Disk } from "./disk.ts";
import { Fault } from "./fault.ts";
import type { Interrupts } from "./interrupts.ts";
import { type MistakeListener, Mistakes } from "./mistakes.ts";
import type { LcdLook, Picture, Size } from "./picture.ts";
import { Ram, type TypedArray } from "./ram.ts";

export const FRAMES_PER_SECOND = 35;

/** A processor's speed. Costs are in its cycles. */
export interface Cpu {
  hz: number;
  alu: AluCosts;
  port: PortTiming;
  portMask: number;
  /** Entering a handler and returning. */
  interrupt: number;
  copy(bytes: number): number;
  fill(bytes: number): number;
}

/** All that the host needs to know of a kind of machine. */
export interface BoardSpec {
  title: string;
  cpu: Cpu;
  ramBytes: number;
  /** Whether a program's data takes up RAM. */
  romInRam: boolean;
  drive: { capacity: number; cyclesPerByte: number };
  screen: Size;
  /** A pixel's height over its width on the real screen. */
  pixelAspect: number;
  /** How many colours it can show at once. */
  colours: number;
  keys: readonly string[];
  create(options: BoardOptions): Board;
}

export interface BoardOptions {
  romBytes?: number;
  disk?: Uint8Array;
  /** The console's screen. */
  size?: Size;
  lcd?: LcdLook;
  onMistake?: MistakeListener;
  onDiskWrite?: (contents: Uint8Array) => void;
}

/** A machine without `probe`, which belongs to the run and not to the hardware. */
export type Hardware<M = Machine> = M extends Machine ? Omit<M, "probe"> : never;

export abstract class Board {
  readonly clock: Clock;
  readonly bus: Bus;
  readonly ram: Ram;
  protected readonly mistakes: Mistakes;
  protected abstract readonly interrupts: Interrupts;
  readonly #cpu: Cpu;
  readonly #disk: Disk;
  #frameStart = 0;

  constructor(spec: BoardSpec, { romBytes = 0, disk = new Uint8Array(), onMistake, onDiskWrite }: BoardOptions) {
    this.#cpu = spec.cpu;
    this.clock = new Clock(spec.cpu.hz);
    this.mistakes = new Mistakes(onMistake ?? (() => {}));
    this.bus = new Bus(this.clock, this.mistakes, spec.cpu.portMask, spec.cpu.port);
    this.ram = new Ram(spec.ramBytes, spec.romInRam ? romBytes : 0);
    this.#disk = new Disk(this.clock, spec.drive, disk, onDiskWrite ?? (() => {}));
  }

  /** Makes the guest's view of this board. */
  abstract hardware(): Hardware;

  /** Presses or releases one of the spec's keys, and serves the interrupts that follow. */
  abstract setKey(key: string, down: boolean): void;

  /** The picture of the last finished frame. */
  abstract picture(): Picture;

  /** The guest's boot function has returned. */
  finishBoot(): void {}

  /** Idles until the guest may be called. */
  startFrame(): void {
    this.#frameStart = this.clock.now;
  }

  /** Keeps the picture as the call left it, and idles out the frame. */
  finishFrame(): void {
    this.clock.passUntil(this.#frameStart + Math.ceil(this.clock.hz / FRAMES_PER_SECOND));
  }

  /** Starts or stops the trace of port and interrupt traffic. */
  traceTo(listener: ((text: string) => void) | undefined): void {
    this.bus.trace = listener;
    this.interrupts.trace = listener;
  }

  protected wait(cycles: number): void {
    this.clock.passUntil(this.clock.now + cycles, WAITING);
  }

  protected halt(): void {
    this.interrupts.halt();
  }

  /** Cycles to move a block into `to`, or to fill it when there is no `from`. */
  protected blockCycles(bytes: number, _to: TypedArray, from?: TypedArray): number {
    return from ? this.#cpu.copy(bytes) : this.#cpu.fill(bytes);
  }

  protected commonHardware({ width, height }: Size): Omit<CommonMachine, "probe"> {
    const { clock, bus, interrupts } = this;
    return {
      hz: clock.hz,
      width,
      height,
      get cycles() {
        return clock.now;
      },
      ram: this.ram,
      alu: new Alu(clock, this.#cpu.alu),
      disk: this.#disk,
      in: (port) => bus.in(port),
      out: (port, byte) => bus.out(port, byte),
      wait: (cycles) => this.wait(wholeCycles(cycles)),
      halt: () => this.halt(),
      work: (cycles) => clock.spend(DECLARED, wholeCycles(cycles)),
      onIrq: (line, handler) => interrupts.install(line, handler),
      disableIrq: () => interrupts.disable(),
      enableIrq: () => interrupts.enable(),
      copy: (to, from) => {
        const [target, source] = [bytesOf(to), bytesOf(from)];
        if (source.length > target.length) throw new Fault(`cannot copy ${source.length} bytes into ${target.length}`);
        target.set(source);
        clock.spend(COPIES, this.blockCycles(source.length, to, from));
      },
      fill: (to, byte) => {
        bytesOf(to).fill(byte);
        clock.spend(COPIES, this.blockCycles(to.byteLength, to));
      },
    };
  }
}

function wholeCycles(cycles: number): number {
  if (!Number.isFinite(cycles)) throw new Fault(`${cycles} is not a number of cycles`);
  return cycles > 0 ? Math.ceil(cycles) : 0;
}

function bytesOf(array: TypedArray): Uint8Array {
  if (array instanceof Uint8Array) return array;
  if (!ArrayBuffer.isView(array)) throw new Fault("copy and fill take typed arrays, such as m.ram.u8(n)");
  return new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
}
