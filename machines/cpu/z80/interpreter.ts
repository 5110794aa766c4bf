// Runs instructions straight from their descriptions. It starts at once, and serves for single steps.

import type { MemoryMap } from "../../parts/memory-map.ts";
import { Executor, type Opcode } from "./executor.ts";
import { PC, type Register, type Registers } from "./registers.ts";

/** Answers `Executor.ask`. */
export type Serve = (request: number, a: number, b: number, c: number) => number;

export class Interpreter extends Executor {
  opcode = 0;
  /** While this is set, each prefix and opcode that runs is added to it. */
  opcodesRun: { address: number; code: number }[] | undefined;

  readonly #registers: Registers;
  readonly #serve: Serve;
  readonly #memory: MemoryMap;

  constructor(registers: Registers, memory: MemoryMap, serve: Serve) {
    super();
    this.#registers = registers;
    this.#serve = serve;
    this.#memory = memory;
  }

  get(register: Register): number {
    return this.#registers.get(register);
  }

  set(register: Register, value: number): void {
    this.#registers.set(register, value);
  }

  keep(value: number): number {
    return value;
  }

  read(address: number): number {
    return this.#memory.read(address & 0xffff);
  }

  write(address: number, byte: number): void {
    this.#memory.write(address & 0xffff, byte);
  }

  when(condition: number, action: () => void): void {
    if (condition !== 0) action();
  }

  dispatch(table: readonly Opcode[], code: number): void {
    this.opcode = code;
    this.opcodesRun?.push({ address: (this.get(PC) - 1) & 0xffff, code });
    this.execute(table[code]);
  }

  ask(request: number, first = 0, second = 0, third = 0): number {
    return this.#serve(request, first, second, third);
  }
}
