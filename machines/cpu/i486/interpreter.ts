// Runs one instruction at a time.

import { Fault } from "../../parts/fault.ts";
import { INDIRECT, PAGE_BITS } from "../../parts/memory-map.ts";
import type { Value } from "../wasm/values.ts";
import { type Description, Executor, type Routine } from "./executor.ts";
import type { Decoded, Operand } from "./instruction.ts";
import { descriptionOf } from "./instructions/index.ts";
import type { Processor } from "./processor.ts";
import { type Bits, CS, IP } from "./registers.ts";

const RECENT_INSTRUCTIONS = 16_384;

interface Recent {
  instruction: Decoded;
  description: Description;
}

export class Interpreter extends Executor {
  readonly #cpu: Processor;
  /** By the low bits of their addresses. One is used again only if memory still holds its bytes. */
  readonly #recent: (Recent | undefined)[] = new Array(RECENT_INSTRUCTIONS).fill(undefined);

  constructor(cpu: Processor) {
    super();
    this.#cpu = cpu;
  }

  /** IP moves only when the instruction is done, so an exception or a `Fault` finds it at the one to blame. */
  step(): void {
    const { regs } = this.#cpu;
    const offset = regs.get(IP, 16);
    const { instruction, description } = this.#fetch(regs.get(CS, 16) << 4, offset);
    this.perform(description, instruction, offset);
    regs.set(IP, 16, this.nextOffset);
  }

  /** Does something between instructions, such as entering an interrupt handler. */
  act(action: (x: Executor) => void): void {
    const { regs } = this.#cpu;
    this.offset = regs.get(IP, 16);
    this.nextOffset = this.offset;
    action(this);
    regs.set(IP, 16, this.nextOffset);
  }

  #fetch(base: number, offset: number): Recent {
    const place = (base + offset) % RECENT_INSTRUCTIONS;
    const recent = this.#recent[place];
    if (recent && this.#holds(base, offset, recent.instruction.bytes)) return recent;

    if (this.#cpu.memory.readPages[(base + offset) >> PAGE_BITS] === INDIRECT)
      throw new Fault("the program runs code at an address that is neither RAM nor ROM");
    const instruction = this.#cpu.decodeAt(base, offset);
    const fetched = { instruction, description: descriptionOf(instruction) };
    this.#recent[place] = fetched;
    return fetched;
  }

  #holds(base: number, offset: number, bytes: number[]): boolean {
    for (let index = 0; index < bytes.length; index++)
      if (this.#cpu.codeByte(base, offset + index) !== bytes[index]) return false;
    return true;
  }

  get(slot: number, bits: Bits): number {
    return this.#cpu.regs.get(slot, bits);
  }

  set(slot: number, bits: Bits, value: number): void {
    this.#cpu.regs.set(slot, bits, value);
  }

  getReal(slot: number): number {
    return this.#cpu.regs.getReal(slot);
  }

  setReal(slot: number, value: number): void {
    this.#cpu.regs.setReal(slot, value);
  }

  load(address: number, bits: Bits): number {
    return this.#cpu.read(address, bits);
  }

  store(address: number, bits: Bits, value: number): void {
    this.#cpu.write(address, bits, value);
  }

  constant(operand: Operand): number {
    return operand.constant;
  }

  keep(value: number): number {
    return value;
  }

  keepReal(value: number): number {
    return value;
  }

  spend(cycles: number): void {
    this.#cpu.cyclesLeft -= cycles;
  }

  hasTime(): number {
    return this.#cpu.cyclesLeft > 0 ? 1 : 0;
  }

  when(condition: number, action: () => void): void {
    if (condition) action();
  }

  repeat(action: () => Value): void {
    while (action());
  }

  call(routine: Routine, a = 0, b = 0, c = 0): number {
    return (routine(this.#cpu, a, b, c) as number) | 0;
  }

  jump(offset: number): void {
    this.nextOffset = offset;
  }

  jumpFar(offset: number): void {
    this.nextOffset = offset;
  }
}
