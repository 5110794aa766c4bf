// Keeps a core's compiled code, and decides what is worth a region. Whenever the loop has had a lot to do, a short
// sample of the program is interpreted, and the instructions that ran most in it become a region.

import { compile, instantiate } from "../../wasm/module.ts";
import { runInstruction } from "../instructions/tables.ts";
import type { Interpreter, Serve } from "../interpreter.ts";
import { ADDRESSES, ENTRIES } from "../layout.ts";
import { PC } from "../registers.ts";
import { dispatcherModule, MEMORY_PAGES } from "./dispatcher.ts";
import { type Member, REGION_SHIFT, RegionWriter } from "./region.ts";
import { IMPORTS } from "./wasm-writer.ts";

/** V8 optimises a much larger function less well. */
const MOST_INSTRUCTIONS = 96;
/** They are numbered from 1, so that no entry is 0. The wait between samples doubles too often for more to be made. */
const MOST_REGIONS = 255;

export class Compiler {
  /** T-states that the loop runs between samples. Each region doubles it, so a program with no hot spot gets few. */
  cyclesBetweenSamples = 20_000_000;
  sampleCycles = 10_000;
  /** In a sample, for an instruction to join a region. */
  leastRuns = 3;

  readonly #imports: WebAssembly.ModuleImports;
  readonly #table = new WebAssembly.Table({ element: "anyfunc", initial: MOST_REGIONS + 1 });
  /** At twice the address. */
  readonly #entries: Uint16Array;
  readonly #sample = new Map<number, Member & { runs: number }>();
  #regions = 0;
  #runSlice: (() => number) | undefined;
  #cyclesInLoop = 0;
  #sampledCycles = 0;

  constructor(memory: WebAssembly.Memory, serve: Serve) {
    this.#imports = { memory, table: this.#table, serve };
    this.#entries = new Uint16Array(memory.buffer, ENTRIES, 2 * ADDRESSES - 1);
  }

  /** While this is above 0, the core should run its instructions through `sample`. */
  get cyclesToSample(): number {
    return this.#cyclesInLoop < this.cyclesBetweenSamples ? 0 : this.sampleCycles - this.#sampledCycles;
  }

  runSlice(): void {
    this.#runSlice ??= instantiate(dispatcherModule(), this.#imports).runSlice as () => number;
    this.#cyclesInLoop += this.#runSlice();
  }

  /** Runs one instruction. */
  sample(interpreter: Interpreter): void {
    const address = interpreter.get(PC);
    const known = this.#sample.get(address);
    if (known) known.runs++;
    else if (this.#entries[2 * address] === 0) {
      interpreter.opcodesRun = [];
      this.#sample.set(address, { address, opcodes: interpreter.opcodesRun, runs: 1 });
    }
    try {
      runInstruction(interpreter);
    } finally {
      interpreter.opcodesRun = undefined;
    }
  }

  noteSampled(cycles: number): void {
    this.#sampledCycles += cycles;
    if (this.#sampledCycles < this.sampleCycles) return;
    const often = [...this.#sample.values()].filter(({ runs }) => runs >= this.leastRuns);
    const members = often.sort((a, b) => b.runs - a.runs).slice(0, MOST_INSTRUCTIONS);
    if (members.length > 0) this.#addRegion(members.sort((a, b) => a.address - b.address));
    this.#sample.clear();
    this.#sampledCycles = 0;
    this.#cyclesInLoop = 0;
  }

  #addRegion(members: Member[]): void {
    const number = ++this.#regions;
    this.cyclesBetweenSamples *= 2;
    const run = new RegionWriter(number, members).writeFunction();
    const module = compile({ imported: IMPORTS, exported: { run }, memoryPages: MEMORY_PAGES });
    this.#table.set(number, instantiate(module, this.#imports).run);
    for (const [index, { address }] of members.entries()) this.#entries[2 * address] = (number << REGION_SHIFT) | index;
  }
}
