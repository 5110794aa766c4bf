// The WebAssembly that leads from one translated region to the next, and from any of them to a routine.
//
// Each translated instruction has an entry, found by its address: its region's number, and its own within the region.
// A region's function takes the second. It returns the offset to go on at, with REFUSED added if it would not run the
// instruction there: either time is up, or that is no longer the instruction that was translated.

import {
  type Code,
  compile,
  getLocal,
  instantiate,
  load,
  NOTHING,
  OP,
  setLocal,
  store,
  type WasmFunction,
} from "../../wasm/module.ts";
import { add, and, codeOf, equal, isZero, less, or, shiftLeft, shiftRight, unequal } from "../../wasm/values.ts";
import { PLANE_LOCALS } from "../direct-planes.ts";
import type { Routine } from "../executor.ts";
import { readPort } from "../instructions/system.ts";
import { ENTRIES, WASM_PAGES } from "../layout.ts";
import type { Processor } from "../processor.ts";
import { type Bits, CS, CYCLES_LEFT, IP } from "../registers.ts";

export const REFUSED = 0x1_0000;
export const REGION_SHIFT = 16;

/** A region calls a routine with its number and three arguments, then the instruction's offset and the cycles left. */
const CALL_ROUTINE = { name: "callRoutine", parameters: 6 };

export const readMemory: Routine = (cpu, address, bits) => cpu.read(address, bits as Bits);
export const writeMemory: Routine = (cpu, address, bits, value) => cpu.write(address, bits as Bits, value);
/** These routines have the first numbers, since WebAssembly can often do their work itself. */
const FIRST_ROUTINES = [writeMemory, readMemory, readPort];

function runBody(): Code {
  const [ENTRY, EXIT] = [0, 1];
  const [entry, exit] = [getLocal(ENTRY), getLocal(EXIT)];
  const address = add(shiftLeft(load(16, CS), 4), load(16, IP));
  const hasStopped = or(and(exit, REFUSED), less(load(32, CYCLES_LEFT), 1));
  const regionTakesOne = 1;
  return [
    [OP.loop, NOTHING],
    setLocal(ENTRY, load(32, ENTRIES, codeOf(shiftLeft(address, 2)))),
    [entry, OP.if, NOTHING],
    setLocal(EXIT, [and(entry, 0xffff), shiftRight(entry, REGION_SHIFT), OP.callIndirect, regionTakesOne, 0]),
    store(16, IP, exit),
    [isZero(hasStopped), OP.brIf, 1],
    [OP.end, OP.end],
    and(unequal(and(exit, REFUSED), 0), less(0, load(32, CYCLES_LEFT))),
  ];
}

function callRoutineBody({ planes, polledPort }: Processor): Code {
  const [routine, a, b, c, offset, cyclesLeft] = [0, 1, 2, 3, 4, 5].map(getLocal);
  const insteadOf = (first: Routine, code: Code): Code => [
    [equal(routine, FIRST_ROUTINES.indexOf(first)), OP.if, NOTHING],
    [code, OP.end],
  ];
  return [
    insteadOf(writeMemory, planes.tryToWrite(a, b, c, cyclesLeft)),
    insteadOf(readMemory, planes.tryToRead(a, b, cyclesLeft)),
    insteadOf(readPort, polledPort.tryToAnswer(a, b, cyclesLeft)),
    store(16, IP, offset),
    store(32, CYCLES_LEFT, cyclesLeft),
    [routine, a, b, c, OP.call, 0],
  ];
}

export class Dispatcher {
  /** Runs translated code from CS:IP, until there is none or time is up. Returns 1 if it met a stale instruction. */
  readonly run: () => number;

  readonly #memory: WebAssembly.Memory;
  readonly #regions: WebAssembly.Table;
  readonly #callRoutine: WebAssembly.ExportValue;
  readonly #routines = [...FIRST_ROUTINES];

  constructor(cpu: Processor, regions: number) {
    this.#memory = cpu.shared;
    this.#regions = new WebAssembly.Table({ element: "anyfunc", initial: regions });
    const module = compile({
      imported: { name: "routine", parameters: 4 },
      exported: {
        run: { parameters: 0, locals: 2, body: runBody() },
        callRoutine: { parameters: CALL_ROUTINE.parameters, locals: PLANE_LOCALS, body: callRoutineBody(cpu) },
      },
      importsTable: true,
      memoryPages: WASM_PAGES,
    });
    const routines = this.#routines;
    const routine = (number: number, a: number, b: number, c: number): number =>
      (routines[number](cpu, a, b, c) as number) | 0;
    const exports = instantiate(module, { memory: this.#memory, table: this.#regions, routine });
    this.run = exports.run as () => number;
    this.#callRoutine = exports.callRoutine;
  }

  numberOf(routine: Routine): number {
    if (!this.#routines.includes(routine)) this.#routines.push(routine);
    return this.#routines.indexOf(routine);
  }

  setRegion(number: number, run: WasmFunction): void {
    const module = compile({ imported: CALL_ROUTINE, exported: { run }, memoryPages: WASM_PAGES });
    this.#regions.set(number, instantiate(module, { memory: this.#memory, callRoutine: this.#callRoutine }).run);
  }
}
