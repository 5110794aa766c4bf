// The system ROM at F000:0000. It holds short routines of real machine code, so that vectors can be saved, hooked and
// chained to as on a real PC. The core stops at marked instructions in them, and TypeScript does the work there.

import type { RealModeCore } from "../../cpu/i486/real-mode.ts";
import { FLAG } from "../../cpu/i486/registers.ts";
import type { Board } from "../../parts/board.ts";
import { FIRMWARE } from "../../parts/clock.ts";
import { Fault, hex, hexWord } from "../../parts/fault.ts";
import type { FirmwareHost } from "../firmware.ts";
import { IRET, NOP, STI } from "./opcodes.ts";
import type { Pc, Registers } from "./pc.ts";
import { far, linear, linearOfFar, RealMemory } from "./real-memory.ts";

export const ROM_SEGMENT = 0xf000;

/** A function of an interrupt. Its number is AH, or AX where AL chooses among several. Its name is for the trace. */
export type Call = readonly [number: number, name: string, serve: () => void];

/** Machine code, or work to do just before the instruction that follows. */
type Part = number | readonly number[] | (() => void);

/** Saving registers and finding the function, on top of the instructions in the routine. An estimate. */
const ENTRY_CYCLES = 60;
/** Programs look for an EMS driver's name at offset 0Ah of a handler's segment, so routines start past that. */
const FIRST_OFFSET = 0x100;

export class BiosRom implements Pc {
  readonly core: RealModeCore;
  readonly cpu: RealModeCore["regs"];
  readonly memory: RealMemory;
  readonly bus: Pc["bus"];
  readonly clock: Pc["clock"];
  readonly #host: FirmwareHost;
  readonly #stops = new Map<number, () => void>();
  readonly #routines: { start: number; end: number; name: string }[] = [];
  readonly #noted = new Set<string>();
  #nextOffset = FIRST_OFFSET;
  #isWaiting = false;

  constructor(board: Board, core: RealModeCore, host: FirmwareHost) {
    this.core = core;
    this.cpu = core.regs;
    this.memory = new RealMemory(board.memory);
    this.bus = board.bus;
    this.clock = board.clock;
    this.#host = host;
  }

  /** Adds a routine or a table, and returns its far pointer. */
  add(name: string, ...parts: Part[]): number {
    const pointer = far(ROM_SEGMENT, this.#nextOffset);
    this.#nextOffset += this.addAt(pointer, name, ...parts);
    return pointer;
  }

  /** For the addresses that programs know. Returns the length. */
  addAt(pointer: number, name: string, ...parts: Part[]): number {
    const start = linearOfFar(pointer);
    const bytes: number[] = [];
    for (const part of parts) {
      if (typeof part !== "function") bytes.push(...[part].flat());
      else this.stopAt(start + bytes.length, part);
    }
    this.memory.setRom(start, bytes);
    this.#routines.push({ start, end: start + bytes.length, name });
    return bytes.length;
  }

  stopAt(address: number, work: () => void): void {
    this.#stops.set(address, work);
    this.core.addStop(address);
  }

  get stops(): Iterable<number> {
    return this.#stops.keys();
  }

  /** Adds a routine and points a vector at it. */
  handle(vector: number, ...parts: Part[]): number {
    const pointer = this.add(`int ${hex(vector)}`, ...parts);
    this.memory.setVector(vector, pointer);
    return pointer;
  }

  /** A software interrupt. As a real ROM does, it lets hardware interrupts in first. */
  serve(vector: number, work: () => void): number {
    return this.handle(vector, STI, NOP, work, IRET);
  }

  /** A software interrupt with one function, which has this name in the trace. */
  serveOne(vector: number, name: string, work: () => void): void {
    this.serve(vector, () => {
      this.trace(name);
      work();
    });
  }

  /** Makes the work of an interrupt that has several functions. */
  dispatcher(calls: readonly Call[], { byAx = false } = {}): () => void {
    const byNumber = new Map(calls.map((call) => [call[0], call]));
    return () => {
      const { ax, ah } = this.cpu;
      const call = byAx ? byNumber.get(ax) : (ah > 0 && byNumber.get(ax)) || byNumber.get(ah);
      if (!call) throw this.unmodelled();
      this.trace(call[1]);
      call[2]();
    };
  }

  /** Gives the caller these results. */
  set(results: Partial<Registers>): void {
    for (const name in results) this.core.setRegister(name, results[name as keyof Registers] as number);
  }

  trace(meaning: string): void {
    this.#host.trace?.(`${this.#describeCall()}  ${meaning}`.trimEnd());
  }

  /** Adds a line under the call's own. */
  traceDetail(text: string): void {
    this.#host.trace?.(`  ${text}`);
  }

  /** As `Firmware.enter`. */
  enter(address: number): boolean {
    const work = this.#stops.get(address);
    if (!work) return false;
    this.#isWaiting = false;
    this.spend(ENTRY_CYCLES);
    work();
    return this.#isWaiting || this.core.address !== address;
  }

  labelOf(address: number): string | undefined {
    return this.#routines.find(({ start, end }) => address >= start && address < end)?.name;
  }

  /** Sleeps until an interrupt has been served, and then does this stop's work again. */
  wait(): void {
    this.#isWaiting = true;
    this.cpu.interrupts = true;
    this.core.halt();
  }

  jump(pointer: number): void {
    this.core.jump(pointer >>> 16, pointer & 0xffff);
  }

  /** The address of a word on the stack. In a handler, word 0 is the caller's IP, 1 its CS and 2 its flags. */
  stackWord(index: number): number {
    return linear(this.cpu.ss, this.cpu.sp + 2 * index);
  }

  push(word: number): void {
    this.cpu.sp -= 2;
    this.memory.setU16(this.stackWord(0), word);
  }

  pop(): number {
    this.cpu.sp += 2;
    return this.memory.u16(this.stackWord(-1));
  }

  /** Where the running handler returns to, as a far pointer. */
  get returnAddress(): number {
    return far(this.memory.u16(this.stackWord(1)), this.memory.u16(this.stackWord(0)));
  }

  spend(cycles: number): void {
    this.clock.spend(FIRMWARE, cycles);
  }

  setCarry(on: boolean): void {
    this.memory.setBits(this.stackWord(2), FLAG.carry, on);
  }

  setZero(on: boolean): void {
    this.memory.setBits(this.stackWord(2), FLAG.zero, on);
  }

  note(text: string): void {
    if (!this.#noted.has(text)) this.#host.log(text);
    this.#noted.add(text);
  }

  unmodelled(what?: string): Fault {
    return new Fault(`${this.#describeCall()}${what ? ` (${what})` : ""} is not modelled`);
  }

  #describeCall(): string {
    return `${this.labelOf(this.core.address)} AX=${hexWord(this.cpu.ax)}`;
  }
}
