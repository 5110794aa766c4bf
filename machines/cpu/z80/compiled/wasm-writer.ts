// Turns the descriptions of instructions into WebAssembly. The loop and the regions each give that code its frame.

import { PAGE_BITS } from "../../../parts/memory-map.ts";
import { type Code, getLocal, load, NOTHING, OP, setLocal, store, type WasmFunction } from "../../wasm/module.ts";
import { add, and, codeOf, less, shiftLeft, shiftRight, truncate, type Value } from "../../wasm/values.ts";
import { Executor, REQUEST } from "../executor.ts";
import { READ_PAGES, WRITE_PAGES } from "../layout.ts";
import { CYCLES, PC, type Register, SLICE_END } from "../registers.ts";

/** The one import takes a request and its three arguments. */
export const IMPORTS = { serve: 4 };

/** These registers are in the first locals while a function runs. */
const IN_LOCALS: Register[] = [PC, CYCLES];
/** The local after them is the frame's own. The rest hold values for the length of one instruction. */
export const FRAME_LOCAL = IN_LOCALS.length;

/** Where an address's mark lies, from `MARKS`. */
export const markOf = (address: Value): Code => codeOf(shiftLeft(address, 2));

export abstract class WasmWriter extends Executor {
  readonly #code: (number | Code)[] = [];
  #locals = FRAME_LOCAL + 1;
  #nextLocal = FRAME_LOCAL + 1;

  writeFunction(): WasmFunction {
    for (const [local, { offset, bits }] of IN_LOCALS.entries()) this.emit(setLocal(local, load(bits, offset)));
    this.writeBody();
    for (const [local, { offset, bits }] of IN_LOCALS.entries()) this.emit(store(bits, offset, getLocal(local)));
    return { parameters: 0, locals: this.#locals, body: [this.#code, codeOf(0)] };
  }

  protected abstract writeBody(): void;

  get(register: Register<Value>): Value {
    const local = IN_LOCALS.indexOf(register as Register);
    return this.keep(local >= 0 ? getLocal(local) : load(register.bits, 0, codeOf(register.offset)));
  }

  set(register: Register<Value>, value: Value): void {
    const { bits, offset } = register;
    const local = IN_LOCALS.indexOf(register as Register);
    this.emit(
      local >= 0 ? setLocal(local, codeOf(truncate(value, bits))) : store(bits, 0, codeOf(value), codeOf(offset)),
    );
  }

  keep(value: Value): Value {
    if (typeof value === "number") return value;
    const local = this.#nextLocal++;
    this.#locals = Math.max(this.#locals, this.#nextLocal);
    this.emit(setLocal(local, value));
    return getLocal(local);
  }

  /** Compiled code runs only while every page can be read directly. */
  read(wideAddress: Value): Value {
    const address = this.keep(truncate(wideAddress, 16));
    return this.keep(load(8, 0, codeOf(add(pageEntry(READ_PAGES, address), address))));
  }

  write(wideAddress: Value, byte: Value): void {
    const address = this.keep(truncate(wideAddress, 16));
    const entry = this.keep(pageEntry(WRITE_PAGES, address));
    this.emit(codeOf(entry), OP.if, NOTHING, store(8, 0, codeOf(byte), codeOf(add(entry, address))), OP.else);
    this.ask(REQUEST.write, address, byte);
    this.emit(OP.end);
  }

  when(condition: Value, action: () => void): void {
    this.emit(codeOf(condition), OP.if, NOTHING);
    action();
    this.emit(OP.end);
  }

  ask(request: number, first: Value = 0, second: Value = 0, third: Value = 0): Value {
    this.emit(store(PC.bits, PC.offset, codeOf(this.get(PC))));
    return this.keep([[request, first, second, third].map(codeOf), OP.call, 0]);
  }

  protected hasTime(): Value {
    return less(this.get(CYCLES), this.get(SLICE_END));
  }

  /** Ends the block before an instruction, and frees the last one's locals. */
  protected beginInstruction(): void {
    this.emit(OP.end);
    this.#nextLocal = FRAME_LOCAL + 1;
  }

  protected emit(...code: (number | Code)[]): void {
    this.#code.push(code);
  }
}

function pageEntry(table: number, address: Value): Value {
  return load(32, table, codeOf(and(shiftRight(address, PAGE_BITS - 2), ~3)));
}
