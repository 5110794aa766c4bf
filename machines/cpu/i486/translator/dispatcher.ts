// The WebAssembly that leads from one translated region to the next, and from any of them to a routine.
//
// Each block has an entry, found by its address: its region's number, and its own within the region. A region's function
// takes the second. It returns the offset to go on at, with REFUSED added if it would not run the block there.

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
import {
  add,
  and,
  below,
  codeOf,
  equal,
  isZero,
  less,
  or,
  shiftLeft,
  shiftRight,
  type Value,
} from "../../wasm/values.ts";
import { PLANE_LOCALS } from "../direct-planes.ts";
import type { Routine } from "../executor.ts";
import { readPort } from "../instructions/system.ts";
import { BOARD_BYTES, ENTRIES, WASM_PAGES } from "../layout.ts";
import type { Processor } from "../processor.ts";
import { type Bits, CS, CYCLES_LEFT, IP } from "../registers.ts";

export const REFUSED = 0x1_0000;
export const REGION_SHIFT = 16;
export const BLOCK_MASK = 0xffff;

/**
 * The functions that a region calls, with how many parameters each has. A routine takes its number and three arguments,
 * a read an address, and a write an address and a value. Then come the instruction's offset and the cycles left, so that
 * a routine sees those as it would under the interpreter. Each function leaves the cycles at CYCLES_LEFT.
 */
export const IMPORTS = { callRoutine: 6, read8: 3, read16: 3, read32: 3, write8: 4, write16: 4, write32: 4 };
export type Import = keyof typeof IMPORTS;

const SIZES: Bits[] = [8, 16, 32];

const readMemory: Routine = (cpu, address, bits) => cpu.read(address, bits as Bits);
const writeMemory: Routine = (cpu, address, bits, value) => cpu.write(address, bits as Bits, value);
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
    setLocal(EXIT, [and(entry, BLOCK_MASK), shiftRight(entry, REGION_SHIFT), OP.callIndirect, regionTakesOne, 0]),
    store(16, IP, exit),
    [isZero(hasStopped), OP.brIf, 1],
    [OP.end, OP.end],
    and(exit, REFUSED),
  ];
}

/** `parameters` are the routine's number and arguments. */
function leaveFor(parameters: Value[], offset: Code, cyclesLeft: Code): Code {
  return [store(16, IP, offset), store(32, CYCLES_LEFT, cyclesLeft), parameters.map(codeOf), OP.call, 0];
}

function routineCaller({ polledPort }: Processor): WasmFunction {
  const [routine, a, b, c, offset, cyclesLeft] = [0, 1, 2, 3, 4, 5].map(getLocal);
  const body = [
    [
      equal(routine, FIRST_ROUTINES.indexOf(readPort)),
      OP.if,
      NOTHING,
      polledPort.tryToAnswer(a, b, cyclesLeft),
      OP.end,
    ],
    leaveFor([routine, a, b, c], offset, cyclesLeft),
  ];
  return { parameters: IMPORTS.callRoutine, locals: 0, body };
}

/** Returns `result` from the function, if the address is in RAM. */
function ifInRam({ ramEnd }: Processor, address: Code, cyclesLeft: Code, result: Code): Code {
  return [below(address, ramEnd), OP.if, NOTHING, store(32, CYCLES_LEFT, cyclesLeft), result, OP.return, OP.end];
}

function reader(cpu: Processor, bits: Bits): WasmFunction {
  const [address, offset, cyclesLeft] = [0, 1, 2].map(getLocal);
  const body = [
    ifInRam(cpu, address, cyclesLeft, load(bits, BOARD_BYTES, address)),
    cpu.planes.tryToRead(address, bits, cyclesLeft),
    leaveFor([FIRST_ROUTINES.indexOf(readMemory), address, bits, 0], offset, cyclesLeft),
  ];
  return { parameters: IMPORTS.read8, locals: PLANE_LOCALS, body };
}

function writer(cpu: Processor, bits: Bits): WasmFunction {
  const [address, value, offset, cyclesLeft] = [0, 1, 2, 3].map(getLocal);
  const body = [
    ifInRam(cpu, address, cyclesLeft, [store(bits, BOARD_BYTES, value, address), value]),
    cpu.planes.tryToWrite(address, bits, value, cyclesLeft),
    leaveFor([FIRST_ROUTINES.indexOf(writeMemory), address, bits, value], offset, cyclesLeft),
  ];
  return { parameters: IMPORTS.write8, locals: PLANE_LOCALS, body };
}

export class Dispatcher {
  /** Runs translated code from CS:IP, until there is none or time is up. Returns 0 unless a block was refused. */
  readonly run: () => number;

  /** What a region imports. */
  readonly #imports: WebAssembly.ModuleImports;
  readonly #regions: WebAssembly.Table;
  readonly #routines = [...FIRST_ROUTINES];

  constructor(cpu: Processor, regions: number) {
    this.#regions = new WebAssembly.Table({ element: "anyfunc", initial: regions });
    const module = compile({
      imported: { routine: 4 },
      exported: {
        run: { parameters: 0, locals: 2, body: runBody() },
        callRoutine: routineCaller(cpu),
        ...Object.fromEntries(SIZES.map((bits) => [`read${bits}`, reader(cpu, bits)])),
        ...Object.fromEntries(SIZES.map((bits) => [`write${bits}`, writer(cpu, bits)])),
      },
      importsTable: true,
      memoryPages: WASM_PAGES,
    });
    const routines = this.#routines;
    const routine = (number: number, a: number, b: number, c: number): number =>
      (routines[number](cpu, a, b, c) as number) | 0;
    const exports = instantiate(module, { memory: cpu.shared, table: this.#regions, routine });
    this.run = exports.run as () => number;
    this.#imports = { ...exports, memory: cpu.shared };
  }

  numberOf(routine: Routine): number {
    if (!this.#routines.includes(routine)) this.#routines.push(routine);
    return this.#routines.indexOf(routine);
  }

  setRegion(number: number, run: WasmFunction, imports: Import[]): void {
    const imported = Object.fromEntries(imports.map((name) => [name, IMPORTS[name]]));
    const module = compile({ imported, exported: { run }, memoryPages: WASM_PAGES });
    this.#regions.set(number, instantiate(module, this.#imports).run);
  }
}
