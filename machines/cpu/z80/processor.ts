// Runs slices of instructions, and serves what they ask of the board. A slice lasts until the next timer or stop.

import { CODE } from "../../parts/clock.ts";
import { INDIRECT, PAGE_BITS } from "../../parts/memory-map.ts";
import type { Wiring } from "../core.ts";
import { CallStack } from "./call-stack.ts";
import { Compiler } from "./compiled/compiler.ts";
import { type Action, REQUEST } from "./executor.ts";
import { runInstruction } from "./instructions/tables.ts";
import { Interpreter, type Serve } from "./interpreter.ts";
import { ADDRESSES, BOARD_BYTES, createMemory, MARKS, PAGES, READ_PAGES, WRITE_PAGES } from "./layout.ts";
import { CYCLES, IFF1, PC, Registers, SLICE_END } from "./registers.ts";

/** Interpreting this many T-states takes about as long as compiling does. A shorter run never compiles. */
const WARM_UP_CYCLES = 300_000;
/** Keeps a slice's T-states within 32 bits. */
const LONGEST_SLICE = 1 << 24;

export class Processor extends Registers {
  /** T-states left to interpret before compiled code takes over. Results are the same either way. */
  warmUpCycles = WARM_UP_CYCLES;
  readonly compiler: Compiler;

  protected readonly wiring: Wiring;
  protected readonly interpreter: Interpreter;
  protected readonly callStack = new CallStack(this);

  /** At twice the address. */
  readonly #stops: Uint16Array;
  readonly #sliceEnd: Int32Array;
  readonly #readPages: Int32Array;
  readonly #writePages: Int32Array;
  #pagesRevision = -1;
  #arePagesDirect = false;
  /** The cycle at which this slice must end, and how many of its T-states the clock has been told of. */
  #deadline = 0;
  #charged = 0;

  constructor(wiring: Wiring) {
    const memory = createMemory(wiring.memory.bytes.length);
    super(memory.buffer);
    wiring.memory.moveTo(new Uint8Array(memory.buffer, BOARD_BYTES));
    this.wiring = wiring;
    this.interpreter = new Interpreter(this, wiring.memory, this.#serve);
    this.compiler = new Compiler(memory, this.#serve);
    this.#stops = new Uint16Array(memory.buffer, MARKS, 2 * ADDRESSES);
    this.#sliceEnd = new Int32Array(memory.buffer, SLICE_END.offset, 1);
    this.#readPages = new Int32Array(memory.buffer, READ_PAGES, PAGES);
    this.#writePages = new Int32Array(memory.buffer, WRITE_PAGES, PAGES);
  }

  /** `REQUEST` says what the arguments are. */
  readonly #serve: Serve = (request, a, b, c) => {
    if (request === REQUEST.input || request === REQUEST.output) return this.#usePort(request, a, b, c);
    switch (request) {
      case REQUEST.leaveCalls:
        this.callStack.unwind(a);
        break;
      case REQUEST.makeRoomForCall:
        this.callStack.makeRoom(a);
        break;
      case REQUEST.write:
        this.wiring.memory.write(a, b);
        break;
      case REQUEST.checkInterrupt:
        this.#setSliceEnd();
    }
    return 0;
  };

  addStop(address: number, length = 1): void {
    for (let at = address; at < address + length; at++) this.#stops[2 * at]++;
  }

  removeStop(address: number, length = 1): void {
    for (let at = address; at < address + length; at++) if (this.#stops[2 * at] > 0) this.#stops[2 * at]--;
  }

  protected get isAtStop(): boolean {
    return this.#stops[2 * this.get(PC)] > 0;
  }

  /** Runs one instruction, and more until `cycle`, a timer, a stop, a HALT or a chance of an interrupt. */
  protected runSlice(cycle: number): void {
    const { compiler } = this;
    const { cyclesToSample } = compiler;
    this.#beginSlice(cyclesToSample > 0 ? Math.min(cycle, this.wiring.clock.now + cyclesToSample) : cycle);
    if (cyclesToSample > 0) compiler.noteSampled(this.#interpretSlice(this.#sample));
    else if (this.warmUpCycles > 0 || !this.#canRunCompiled())
      this.warmUpCycles -= this.#interpretSlice(runInstruction);
    else compiler.runSlice();
    this.#chargeUpTo(this.get(CYCLES));
  }

  readonly #sample = (z: Interpreter): void => this.compiler.sample(z);

  /** Returns its T-states. */
  #interpretSlice(runOne: (z: Interpreter) => void): number {
    do runOne(this.interpreter);
    while (this.get(CYCLES) < this.get(SLICE_END) && !this.isAtStop);
    return this.get(CYCLES);
  }

  /** Runs an action as a slice of its own. */
  protected perform(action: Action): void {
    this.#beginSlice(this.wiring.clock.now);
    action(this.interpreter);
    this.#chargeUpTo(this.get(CYCLES));
  }

  #beginSlice(cycle: number): void {
    this.#deadline = Math.min(cycle, this.wiring.clock.now + LONGEST_SLICE);
    this.#charged = 0;
    this.set(CYCLES, 0);
    this.#setSliceEnd();
  }

  #setSliceEnd(): void {
    const { clock, interrupt } = this.wiring;
    const isRequested = interrupt.pending && this.get(IFF1) !== 0;
    const cyclesFree = isRequested ? 0 : Math.min(this.#deadline, clock.due) - clock.now;
    this.#sliceEnd[0] = this.#charged + cyclesFree;
  }

  /** Brings the clock to this T-state of the slice. */
  #chargeUpTo(cycles: number): void {
    const uncharged = cycles - this.#charged;
    this.#charged = cycles;
    this.wiring.clock.spend(CODE, uncharged);
  }

  #usePort(request: number, port: number, cycles: number, byte: number): number {
    const { bus, memory } = this.wiring;
    this.#chargeUpTo(cycles);
    let result = 0;
    if (request === REQUEST.input) result = bus.in(port);
    else bus.out(port, byte & 0xff);
    this.#setSliceEnd();
    if (this.#pagesRevision !== memory.revision && !this.#canRunCompiled()) this.set(SLICE_END, 0);
    return result;
  }

  /** Brings compiled code's copy of the pages up to date. It needs to read them all directly. */
  #canRunCompiled(): boolean {
    const { readPages, writePages, revision } = this.wiring.memory;
    if (revision === this.#pagesRevision) return this.#arePagesDirect;
    const reads = this.#readPages;
    const writes = this.#writePages;
    let areDirect = true;
    for (let page = 0; page < PAGES; page++) {
      const base = BOARD_BYTES - (page << PAGE_BITS);
      const read = readPages[page];
      const write = writePages[page];
      if (read === INDIRECT) areDirect = false;
      reads[page] = base + read;
      writes[page] = write === INDIRECT ? 0 : base + write;
    }
    this.#pagesRevision = revision;
    this.#arePagesDirect = areDirect;
    return this.#arePagesDirect;
  }
}
