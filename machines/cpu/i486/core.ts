// An Intel 486DX in real mode. docs/i486.md says what is modelled, and how the files here fit together.

import { CODE, WAITING } from "../../parts/clock.ts";
import type { Call, Instruction, Wiring } from "../core.ts";
import { listCalls, restoreCalls, type SavedCalls, saveCalls } from "./call-records.ts";
import { disassemble } from "./disassembler.ts";
import { CpuException, VECTOR } from "./exceptions.ts";
import { enterInterrupt, leaveInterrupt } from "./instructions/control.ts";
import { Interpreter } from "./interpreter.ts";
import { ADDRESSES, SEGMENT_BYTES } from "./layout.ts";
import { Processor, type Status } from "./processor.ts";
import type { RealModeCore } from "./real-mode.ts";
import { NAMED_REGISTERS, REGISTER_BYTES, REPEATING, type Registers, WILL_TRAP } from "./registers.ts";
import { Translator, type TranslatorOptions } from "./translator/translator.ts";

/** To enter the handler of a hardware interrupt or an exception: as INT 3. */
const INTERRUPT_CYCLES = 26;

const SHOWN_REGISTERS = "eax ebx ecx edx esi edi ebp esp cs ds es ss fs gs ip flags".split(" ");

interface I486State {
  registers: Uint8Array;
  status: Status;
  calls: SavedCalls;
}

export class I486Core implements RealModeCore {
  readonly regs: Registers;
  stopsEverywhere = false;

  readonly #wiring: Wiring;
  readonly #cpu: Processor;
  readonly #interpreter: Interpreter;
  readonly #translator: Translator;
  readonly #stops = new Uint16Array(ADDRESSES);
  readonly #isServed = new Uint8Array(ADDRESSES);

  /** It moves the board's `memory.bytes` to where translated code can reach them. */
  constructor(wiring: Wiring, options: TranslatorOptions = {}) {
    this.#wiring = wiring;
    this.#cpu = new Processor(wiring);
    this.regs = this.#cpu.regs;
    this.#interpreter = new Interpreter(this.#cpu);
    this.#translator = new Translator(this.#cpu, { stops: this.#stops, isServed: this.#isServed }, options);
  }

  get address(): number {
    return this.#cpu.address;
  }

  run(cycle: number): boolean {
    const { clock, interrupt } = this.#wiring;
    const cpu = this.#cpu;
    cpu.deadline = cycle;
    this.#translator.noteTime(clock.now);
    while (clock.now < cpu.deadline) {
      if (cpu.status.shadow === "nothing" && cpu.isInterrupted) this.#takeInterrupt(interrupt.acknowledge());
      else if (cpu.status.isHalted) clock.passUntil(Math.min(cycle, clock.due), WAITING);
      else if (this.#isAtStop()) return true;
      else if (cpu.mustStep || this.#stops[cpu.address] > 0) this.step();
      else this.#guard(this.#runUntilAttention);
    }
    return false;
  }

  /** A repeated string instruction pauses where `run` would pause it: for a timer, or at the last run's cycle. */
  step(): void {
    const cpu = this.#cpu;
    if (cpu.deadline <= this.#wiring.clock.now) cpu.deadline = Number.POSITIVE_INFINITY;
    cpu.status.isHalted = false;
    cpu.status.shadow = "nothing";
    this.regs.set(WILL_TRAP, 32, Number(cpu.isTrapping));
    this.#guard(() => this.#interpreter.step());
    if (cpu.trapIsDue) this.#takeInterrupt(VECTOR.debug);
  }

  /** Going on with a paused string instruction is no new arrival, except to a profile, which must see its cycles. */
  #isAtStop(): boolean {
    const { address, mustStep } = this.#cpu;
    if (this.stopsEverywhere || (mustStep && this.#isServed[address])) return true;
    return this.#stops[address] > 0 && this.regs.get(REPEATING, 32) === 0;
  }

  readonly #runUntilAttention = (): void => {
    const cpu = this.#cpu;
    for (let { address } = cpu; cpu.cyclesLeft > 0 && this.#stops[address] === 0; address = cpu.address) {
      if (this.#translator.run(address)) continue;
      if (this.#isServed[cpu.address] && cpu.enterFirmware()) continue;
      const { cyclesLeft } = cpu;
      this.#interpreter.step();
      this.#translator.noteCycles(address, cyclesLeft - cpu.cyclesLeft);
    }
  };

  /** Keeps the clock right around some instructions, and delivers the exception that ends them, if one does. */
  #guard(runInstructions: () => void): void {
    this.#cpu.plan();
    try {
      runInstructions();
    } catch (error) {
      if (!(error instanceof CpuException)) throw error;
      this.#takeInterrupt(error.vector);
    } finally {
      this.#cpu.updateClock();
    }
  }

  #takeInterrupt(vector: number): void {
    this.#cpu.updateClock();
    this.#wiring.clock.spend(CODE, INTERRUPT_CYCLES);
    this.interrupt(vector);
  }

  addStop(address: number, length = 1): void {
    for (let stop = address; stop < Math.min(address + length, ADDRESSES); stop++) {
      this.#stops[stop]++;
      this.#translator.forget(stop);
    }
  }

  removeStop(address: number, length = 1): void {
    for (let stop = address; stop < address + length; stop++) if (this.#stops[stop] > 0) this.#stops[stop]--;
  }

  serveAt(addresses: Iterable<number>, serve: (address: number) => boolean): void {
    this.#cpu.serve = serve;
    for (const address of addresses) {
      this.removeStop(address);
      this.#isServed[address] = 1;
    }
  }

  endRun(): void {
    this.#cpu.deadline = this.#wiring.clock.now;
  }

  push(word: number): void {
    this.#interpreter.push(16, word);
  }

  pop(): number {
    return this.#interpreter.pop(16) as number;
  }

  jump(segment: number, offset: number): void {
    this.#leaveInstruction();
    this.regs.cs = segment;
    this.regs.ip = offset;
  }

  interrupt(vector: number): void {
    this.#leaveInstruction();
    this.#interpreter.act((x) => enterInterrupt(x, vector, x.offset));
  }

  returnFromInterrupt(): void {
    this.#leaveInstruction();
    this.#interpreter.act((x) => leaveInterrupt(x, 16));
  }

  halt(): void {
    this.#leaveInstruction();
    this.#cpu.status.isHalted = true;
  }

  /** Forgets what the last instruction left unfinished. */
  #leaveInstruction(): void {
    this.#cpu.status.isHalted = false;
    this.#cpu.status.shadow = "nothing";
    this.regs.set(REPEATING, 32, 0);
  }

  registers(): Record<string, number> {
    return Object.fromEntries(SHOWN_REGISTERS.map((name) => [name, this.regs[name as "ip"]]));
  }

  setRegister(name: string, value: number): boolean {
    const named = NAMED_REGISTERS.get(name);
    if (name === "flags" || name === "eflags") this.regs[name] = value;
    else if (named) this.regs.set(named.slot, named.bits, value);
    else return false;
    if (name === "cs" || name === "ip") this.#leaveInstruction();
    return true;
  }

  calls(): Call[] {
    const { memory } = this.#wiring;
    return listCalls(this.regs, (address) => memory.peek(address) | (memory.peek(address + 1) << 8));
  }

  disassemble(address: number, labelOf?: (address: number) => string | undefined, inSegment?: number): Instruction {
    const [segment, offset] = this.#split(address, inSegment);
    return disassemble(this.#cpu.decodeAt(segment * 16, offset), {
      offset,
      codeSegment: segment,
      segmentIn: (slot) => this.regs.get(slot, 16),
      labelAt: (labelSegment, labelOffset) => labelOf?.(labelSegment * 16 + labelOffset),
    });
  }

  formatAddress(address: number): string {
    return this.#split(address)
      .map((part) => part.toString(16).toUpperCase().padStart(4, "0"))
      .join(":");
  }

  /** As a segment and offset: the given segment if it reaches the address, or else the 64 KB block that does. */
  #split(address: number, given = this.regs.cs): [number, number] {
    const offset = address - given * 16;
    const segment = offset >= 0 && offset < SEGMENT_BYTES ? given : Math.min((address >> 16) << 12, 0xffff);
    return [segment, address - segment * 16];
  }

  save(): I486State {
    const registers = this.regs.bytes.slice(0, REGISTER_BYTES);
    return { registers, status: structuredClone(this.#cpu.status), calls: saveCalls(this.regs) };
  }

  restore({ registers, status, calls }: I486State): void {
    this.regs.bytes.set(registers);
    this.#cpu.status = structuredClone(status);
    this.#cpu.deadline = 0;
    restoreCalls(this.regs, calls);
  }
}
