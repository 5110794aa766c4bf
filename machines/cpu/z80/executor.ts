// What the description of an instruction is written against. The interpreter carries out each step at once, on numbers.
// The compiler writes WebAssembly for it, on values that it does not yet know.

import {
  add,
  and,
  equal,
  less,
  or,
  select,
  shiftLeft,
  shiftRight,
  signExtend,
  subtract,
  type Value,
} from "../wasm/values.ts";
import { callRecord, callSlot } from "./call-stack.ts";
import { ADDRESSES, MAX_CALL_DEPTH } from "./layout.ts";
import { CALL_DEPTH, CYCLES, EFFECT, EFFECTS, F, FETCHES, HL, PC, type Register, SP, WZ } from "./registers.ts";

export type Action = (z: Executor) => void;

export interface Opcode {
  /**
   * Empty for a prefix. `{n}` is a byte, `{nn}` a word, `{e}` a relative jump and `{d}` a displacement, in the order of
   * their bytes. `{xy}` is the index register.
   */
  readonly text: string;
  /** T-states, apart from an index prefix's. An instruction itself spends those of a taken branch or a repeat. */
  readonly cycles: number;
  readonly run: Action;
}

/** What instructions leave to the `Processor`. */
export const REQUEST = {
  /** An address and a byte, for a page that is not RAM. */
  write: 0,
  /** A port, the T-state of the slice in which it is reached, and for output a byte. */
  input: 1,
  output: 2,
  /** SP, with a return address just pushed. */
  makeRoomForCall: 3,
  /** SP. */
  leaveCalls: 4,
  /** Interrupts may have been enabled, so the slice must end if one is pending. */
  checkInterrupt: 5,
};

/** Every instruction that uses a port is this long. */
const PORT_INSTRUCTION_BYTES = 2;

export abstract class Executor {
  /** The byte that chose this instruction. */
  abstract readonly opcode: Value;

  abstract get(register: Register<Value>): Value;
  /** Bits that the register has no room for are dropped. */
  abstract set(register: Register<Value>, value: Value): void;
  /** Works a value out now, for use more than once. */
  abstract keep(value: Value): Value;
  /** Only an address's low 16 bits count. */
  abstract read(address: Value): Value;
  abstract write(address: Value, byte: Value): void;
  /** Any condition but 0 holds. */
  abstract when(condition: Value, action: () => void): void;
  /** Goes on with the instruction that `code` chooses. Nothing may follow this. */
  abstract dispatch(table: readonly Opcode[], code: Value): void;
  abstract ask(request: number, first?: Value, second?: Value, third?: Value): Value;

  execute({ run, cycles }: Opcode): void {
    run(this);
    this.spend(cycles);
  }

  addTo(register: Register, amount: Value): void {
    this.set(register, add(this.get(register), amount));
  }

  spend(cycles: number): void {
    this.addTo(CYCLES, cycles);
  }

  /** Sets F to the outcome of an operation, which is not the same as loading it: see `EFFECT.setFlags`. */
  setFlags(...parts: Value[]): void {
    this.set(F, parts.reduce(or));
    this.set(EFFECTS, EFFECT.setFlags);
  }

  /** These bits of F. */
  flags(mask: number): Value {
    return and(this.get(F), mask);
  }

  readWord(address: Value): Value {
    return or(this.read(address), shiftLeft(this.read(add(address, 1)), 8));
  }

  writeWord(address: Value, word: Value): void {
    this.write(address, word);
    this.write(add(address, 1), shiftRight(word, 8));
  }

  fetch(): Value {
    const pc = this.get(PC);
    this.set(PC, add(pc, 1));
    return this.read(pc);
  }

  fetchOpcode(): Value {
    this.addTo(FETCHES, 1);
    return this.fetch();
  }

  fetchWord(): Value {
    const pc = this.get(PC);
    this.set(PC, add(pc, 2));
    return this.keep(this.readWord(pc));
  }

  fetchSigned(): Value {
    return signExtend(this.fetch(), 8);
  }

  /** The address of the operand (HL), or of (IX+d) or (IY+d), whose displacement this fetches. */
  operandAddress(pointer: Register): Value {
    if (pointer === HL) return this.get(HL);
    const address = this.keep(add(this.get(pointer), this.fetchSigned()));
    this.set(WZ, address);
    return address;
  }

  push(word: Value): void {
    const sp = this.keep(subtract(this.get(SP), 2));
    this.set(SP, sp);
    this.writeWord(sp, word);
  }

  pop(): Value {
    const sp = this.get(SP);
    this.set(SP, add(sp, 2));
    return this.keep(this.readWord(sp));
  }

  jump(address: Value): void {
    this.set(PC, address);
    this.set(WZ, address);
  }

  /** PC is `length` bytes past the instruction that calls. */
  call(address: Value, length: number): void {
    const pc = this.get(PC);
    this.push(pc);
    this.jump(address);
    this.enterCall(subtract(pc, length));
  }

  ret(): void {
    this.jump(this.pop());
    this.leaveCalls();
  }

  /** Records a call that has pushed its return address and jumped. */
  enterCall(from: Value): void {
    const sp = this.get(SP);
    const depthBefore = this.get(CALL_DEPTH);
    const overwritesLast = less(this.get(callSlot(depthBefore)), add(sp, 1));
    this.when(or(overwritesLast, equal(depthBefore, MAX_CALL_DEPTH)), () => this.ask(REQUEST.makeRoomForCall, sp));
    const depth = this.keep(add(this.get(CALL_DEPTH), 1));
    const record = callRecord(depth);
    this.set(CALL_DEPTH, depth);
    this.set(record.slot, sp);
    this.set(record.from, from);
    this.set(record.to, this.get(PC));
  }

  /** Ends the calls whose return addresses have been popped. That is seldom more than one. */
  leaveCalls(): void {
    const sp = this.get(SP);
    const top = this.keep(select(sp, sp, ADDRESSES));
    const isOver = (depth: Value): Value => less(this.get(callSlot(depth)), top);
    const depth = this.get(CALL_DEPTH);
    this.when(isOver(depth), () => {
      this.set(CALL_DEPTH, subtract(depth, 1));
      this.when(isOver(subtract(depth, 1)), () => this.ask(REQUEST.leaveCalls, sp));
    });
  }

  /** `at` is the T-state of the instruction in which the port is reached. */
  input(port: Value, at: number): Value {
    return this.#usePort(REQUEST.input, port, at, 0);
  }

  output(port: Value, byte: Value, at: number): void {
    this.#usePort(REQUEST.output, port, at, byte);
  }

  /** Meanwhile PC points at the instruction, so that a report or fault has its address. */
  #usePort(request: number, port: Value, at: number, byte: Value): Value {
    const pc = this.get(PC);
    this.set(PC, subtract(pc, PORT_INSTRUCTION_BYTES));
    const answer = this.ask(request, port, add(this.get(CYCLES), at), byte);
    this.set(PC, pc);
    return answer;
  }
}
