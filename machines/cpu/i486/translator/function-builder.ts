// Collects the code of one WebAssembly function, with its open scopes, its locals and the imports that it calls.

import { type Code, getLocal, I32, NOTHING, OP, setLocal, unsigned, type WasmFunction } from "../../wasm/module.ts";
import type { Import } from "./dispatcher.ts";

export class FunctionBuilder {
  /** Only those that it calls, since V8 compiles a wrapper for each kind that a module names. */
  readonly imports: Import[] = [];

  readonly #code: (number | Code)[] = [];
  #openScopes = 0;
  /** The type of each local, and the temporary ones that are not in use. */
  readonly #localTypes: number[];
  #freeLocals: number[] = [];
  readonly #fixedLocals: number;

  /** The first `fixedLocals`, which include the parameters, are whole numbers and are never used as temporaries. */
  constructor(fixedLocals: number) {
    this.#fixedLocals = fixedLocals;
    this.#localTypes = new Array(fixedLocals).fill(I32);
  }

  add(...code: (number | Code)[]): void {
    this.#code.push(code);
  }

  /** Starts a scope: a `block`, `loop` or `if`. */
  open(opcode: number, result = NOTHING): void {
    this.add(opcode, result);
    this.#openScopes++;
  }

  close(): void {
    this.add(OP.end);
    this.#openScopes--;
  }

  /** For a branch to the scope that lies inside `depth` others. */
  label(depth: number): Code {
    return unsigned(this.#openScopes - 1 - depth);
  }

  /** Works out a value now. Returns code that gives it again, until `freeTemporaries`. */
  keep(type: number, value: Code): Code {
    if (value[0] === OP.localGet && value.length === 2) return value;
    const free = this.#freeLocals.findIndex((local) => this.#localTypes[local] === type);
    const local = free >= 0 ? this.#freeLocals.splice(free, 1)[0] : this.#localTypes.push(type) - 1;
    this.add(setLocal(local, value));
    return getLocal(local);
  }

  freeTemporaries(): void {
    this.#freeLocals = [...this.#localTypes.keys()].slice(this.#fixedLocals);
  }

  callTo(name: Import, parameters: Code): Code {
    if (!this.imports.includes(name)) this.imports.push(name);
    return [parameters, OP.call, this.imports.indexOf(name)];
  }

  finish(parameters: number): WasmFunction {
    return { parameters, locals: this.#localTypes.slice(parameters), body: this.#code };
  }
}
