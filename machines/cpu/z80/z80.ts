// The Zilog Z80: every opcode and flag, documented or not, in exact T-states, with maskable interrupts in all three
// modes. A port is reached in its true T-state. It omits what the calculators do not wire: NMI, bus requests, and
// memory that knows the time.

import { WAITING } from "../../parts/clock.ts";
import type { Call, Core, Instruction } from "../core.ts";
import type { CallStack } from "./call-stack.ts";
import { disassemble, formatAddress } from "./disassemble.ts";
import type { Action } from "./executor.ts";
import { takeInterrupt } from "./instructions/interrupt.ts";
import { runInstruction } from "./instructions/tables.ts";
import { Processor } from "./processor.ts";
import { EFFECT, EFFECTS, FETCHES, HALTED, HALVES, I, IFF1, IFF2, IM, PAIRS, PC, SAVED_BYTES } from "./registers.ts";

/** A halted Z80 runs NOPs, to keep refreshing memory. */
const NOP_CYCLES = 4;
const SHOWN = "af bc de hl ix iy sp pc af' bc' de' hl' i r im iff1 iff2".split(" ");
const BY_NAME = new Map([...PAIRS, ...HALVES, I, IM, IFF1, IFF2].map((register) => [register.name, register]));

interface Z80State {
  registers: Uint8Array;
  calls: ReturnType<CallStack["save"]>;
}

export class Z80 extends Processor implements Core {
  stopsEverywhere = false;

  get address(): number {
    return this.get(PC);
  }

  run(cycle: number): boolean {
    const { clock, interrupt } = this.wiring;
    while (clock.now < cycle) {
      const isRequested = this.get(IFF1) !== 0 && interrupt.pending;
      if (isRequested && !(this.get(EFFECTS) & EFFECT.delaysInterrupt)) this.perform(this.#takeInterrupt);
      else if (this.get(HALTED)) this.#idle(isRequested ? 1 : Math.min(cycle, clock.due) - clock.now);
      else if (this.stopsEverywhere || this.isAtStop) return true;
      else this.runSlice(cycle);
    }
    return false;
  }

  readonly #takeInterrupt: Action = (z) => takeInterrupt(z, this.im, this.wiring.interrupt.acknowledge());

  step(): void {
    if (this.get(HALTED)) this.#idle(1);
    else this.perform(runInstruction);
  }

  // For firmware. These take no time.

  push(word: number): void {
    this.interpreter.push(word);
  }

  pop(): number {
    return this.interpreter.pop() as number;
  }

  ret(): void {
    this.interpreter.ret();
  }

  /** Pushes PC and jumps. `from` is the address that `calls` will show. */
  call(address: number, from = this.pc): void {
    this.interpreter.call(address, this.pc - from);
  }

  /** A jump that ends the calls whose return addresses have been popped. */
  leaveTo(address: number): void {
    this.pc = address;
    this.callStack.unwind(this.sp);
  }

  registers(): Record<string, number> {
    const registers = SHOWN.map((name) => [name, BY_NAME.get(name)] as const);
    return Object.fromEntries(registers.map(([name, register]) => [name, register ? this.get(register) : this.r]));
  }

  /** Setting PC also ends a HALT. */
  setRegister(name: string, value: number): boolean {
    const register = BY_NAME.get(name);
    if (name === "r") this.r = value;
    else if (!register) return false;
    else this.set(register, register === IFF1 || register === IFF2 ? Number(value !== 0) : value);
    if (register === PC) this.halted = false;
    return true;
  }

  calls(): Call[] {
    return this.callStack.list(this.sp);
  }

  disassemble(address: number, labelOf?: (address: number) => string | undefined): Instruction {
    return disassemble((at) => this.wiring.memory.peek(at), address, labelOf);
  }

  formatAddress(address: number): string {
    return formatAddress(address);
  }

  /** Stops belong to those who set them, and are not saved. */
  save(): Z80State {
    return { registers: new Uint8Array(this.view.buffer, 0, SAVED_BYTES).slice(), calls: this.callStack.save() };
  }

  restore({ registers, calls }: Z80State): void {
    new Uint8Array(this.view.buffer).set(registers);
    this.callStack.restore(calls);
  }

  #idle(cycles: number): void {
    const nops = Math.ceil(cycles / NOP_CYCLES);
    this.set(FETCHES, this.get(FETCHES) + nops);
    this.set(EFFECTS, 0);
    this.wiring.clock.spend(WAITING, nops * NOP_CYCLES);
  }
}
