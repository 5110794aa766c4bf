// The 486's state, and its ways to memory, ports and the clock. Instructions act on this; core.ts runs them.
//
// Instructions do not touch the clock. They count down `cyclesLeft`, which is set to the time until the next thing that
// needs attention, and the clock is brought up to date when that runs out and before any device is reached.

import { type Clock, CODE, COPIES, PORTS } from "../../parts/clock.ts";
import { type MemoryMap, PAGE_BITS } from "../../parts/memory-map.ts";
import type { Wiring } from "../core.ts";
import { decode } from "./decoder.ts";
import { DirectPlanes } from "./direct-planes.ts";
import type { Decoded } from "./instruction.ts";
import { ADDRESSES, BOARD_BYTES, WASM_PAGES } from "./layout.ts";
import { PolledPort } from "./polled-port.ts";
import {
  type Bits,
  CONTROL,
  CS,
  CYCLES_LEFT,
  createRegisters,
  FLAG,
  IDT_LIMIT,
  IP,
  IS_PENDING,
  MEMORY_WAITS,
  PORT_WAITS,
  type Registers,
  WILL_TRAP,
} from "./registers.ts";
import { Fpu } from "./x87/fpu.ts";

/** Keeps `cyclesLeft` a small integer in every engine. */
const LONGEST_RUN = 1 << 28;
/** After a reset: 256 far pointers. */
const VECTOR_TABLE_LIMIT = 0x3ff;

/** What changes, besides the registers and the x87. */
export interface Status {
  isHalted: boolean;
  /** What the last instruction holds off until the next is done. */
  shadow: "nothing" | "interrupts" | "interrupts and traps";
  gdt: { base: number; limit: number };
  controlRegisters: number[];
  debugRegisters: number[];
}

export class Processor {
  readonly shared = new WebAssembly.Memory({ initial: WASM_PAGES, maximum: WASM_PAGES });
  readonly regs: Registers = createRegisters(this.shared.buffer);
  readonly fpu = new Fpu(this.regs);
  readonly memory: MemoryMap;
  /** An access that starts below this address is all in RAM, at the same index in the board's bytes. */
  readonly ramEnd: number;
  readonly planes: DirectPlanes;
  readonly polledPort = new PolledPort(this.shared.buffer);
  /** By address: 1 if the instruction there has read or written something other than RAM. */
  readonly leavesRam = new Uint8Array(ADDRESSES);
  /** The cycle at which the core must return to its caller. */
  deadline = Number.POSITIVE_INFINITY;
  /** See `RealModeCore.serveAt`. */
  serve: (address: number) => boolean = () => false;
  status: Status = {
    isHalted: false,
    shadow: "nothing",
    gdt: { base: 0, limit: 0xffff },
    // CR0 says only that there is an x87.
    controlRegisters: [0x10, 0, 0, 0],
    debugRegisters: [0, 0, 0, 0, 0, 0, 0, 0],
  };

  readonly #words = new Int32Array(this.shared.buffer);
  readonly #bus: Wiring["bus"];
  readonly #interrupt: Wiring["interrupt"];
  readonly #clock: Clock;
  /** `cyclesLeft` when the clock was last brought up to date. */
  #cyclesLeftThen = 0;

  /** The board must have laid out its RAM, from address 0 on. */
  constructor(wiring: Wiring) {
    this.#bus = wiring.bus;
    this.#interrupt = wiring.interrupt;
    this.#clock = wiring.clock;
    const { memory } = wiring;
    this.memory = memory;
    memory.moveTo(this.regs.bytes.subarray(BOARD_BYTES, BOARD_BYTES + ADDRESSES));
    let pages = 0;
    while (memory.writePages[pages] === pages << PAGE_BITS) pages++;
    this.ramEnd = (pages << PAGE_BITS) - 3;
    this.planes = new DirectPlanes(this.shared.buffer, memory.attachmentAt(pages << PAGE_BITS));
    this.regs.set(IDT_LIMIT, 32, VECTOR_TABLE_LIMIT);
  }

  /** Of the instruction that is running, or else the next. */
  get address(): number {
    return (this.#words[CS >> 2] << 4) + this.#words[IP >> 2];
  }

  get cyclesLeft(): number {
    return this.#words[CYCLES_LEFT >> 2];
  }

  set cyclesLeft(cycles: number) {
    this.#words[CYCLES_LEFT >> 2] = cycles;
  }

  get isInterrupted(): boolean {
    return (this.#words[CONTROL >> 2] & FLAG.interrupts) !== 0 && this.#interrupt.pending;
  }

  get isTrapping(): boolean {
    return (this.#words[CONTROL >> 2] & FLAG.trap) !== 0;
  }

  /** Whether each instruction must be followed by a look at the trap flag or the shadow. */
  get mustStep(): boolean {
    return this.isTrapping || this.status.shadow !== "nothing";
  }

  get trapIsDue(): boolean {
    return this.regs.get(WILL_TRAP, 32) !== 0 && this.status.shadow !== "interrupts and traps";
  }

  updateClock(): void {
    const words = this.#words;
    let spent = this.#cyclesLeftThen - words[CYCLES_LEFT >> 2];
    this.#cyclesLeftThen = words[CYCLES_LEFT >> 2];
    this.polledPort.forget();
    if (words[PORT_WAITS >> 2] !== 0) spent -= this.#spendWaits(PORTS, PORT_WAITS);
    if (words[MEMORY_WAITS >> 2] !== 0) spent -= this.#spendWaits(COPIES, MEMORY_WAITS);
    if (spent !== 0) this.#clock.spend(CODE, spent);
  }

  /** Returns how many there were. */
  #spendWaits(account: number, slot: number): number {
    const waits = this.#words[slot >> 2];
    this.#words[slot >> 2] = 0;
    this.#clock.spend(account, waits);
    return waits;
  }

  /** Sets `cyclesLeft` anew. It is called after anything that may have changed what needs attention when. */
  plan(): void {
    this.updateClock();
    this.#planFromClock();
  }

  #planFromClock(): void {
    const { now, due } = this.#clock;
    const needsAttention = this.mustStep || this.status.isHalted || this.isInterrupted;
    this.#words[IS_PENDING >> 2] = this.#interrupt.pending ? 1 : 0;
    this.#allow(needsAttention ? 0 : Math.ceil(Math.min(this.deadline, due, now + LONGEST_RUN) - now));
  }

  /** Has firmware do its work for the instruction at CS:IP. Returns whether that takes the instruction's place. */
  enterFirmware(): boolean {
    this.updateClock();
    const isServed = this.serve(this.address);
    this.#planFromClock();
    return isServed;
  }

  codeByte(base: number, offset: number): number {
    const address = base + (offset & 0xffff);
    return address < this.ramEnd ? this.regs.bytes[BOARD_BYTES + address] : this.memory.peek(address);
  }

  decodeAt(base: number, offset: number): Decoded {
    return decode((index) => this.codeByte(base, offset + index));
  }

  read(address: number, bits: Bits): number {
    if (address < this.ramEnd) return this.regs.get(BOARD_BYTES + address, bits);
    this.leavesRam[this.address] = 1;
    this.updateClock();
    const { now, due } = this.#clock;
    let value = 0;
    for (let shift = 0; shift < bits; shift += 8) value |= this.memory.read(address + (shift >> 3)) << shift;
    this.#countWaitStates(now, due);
    return value;
  }

  write(address: number, bits: Bits, value: number): void {
    if (address < this.ramEnd) {
      this.regs.set(BOARD_BYTES + address, bits, value);
      return;
    }
    this.leavesRam[this.address] = 1;
    this.updateClock();
    const { now, due } = this.#clock;
    for (let shift = 0; shift < bits; shift += 8) this.memory.write(address + (shift >> 3), (value >> shift) & 0xff);
    this.#countWaitStates(now, due);
  }

  /** After a device has been reached. The plan holds unless a timer has fired or been set, or the interrupt line moved. */
  #countWaitStates(since: number, dueThen: number): void {
    const clock = this.#clock;
    const holds = clock.due === dueThen && this.#interrupt.pending === (this.#words[IS_PENDING >> 2] === 1);
    if (holds) this.#allow(this.#cyclesLeftThen - (clock.now - since));
    else this.#planFromClock();
  }

  #allow(cycles: number): void {
    this.#cyclesLeftThen = cycles | 0;
    this.#words[CYCLES_LEFT >> 2] = cycles;
    this.planes.allowWrites(this.#clock.now + cycles);
  }

  /** Ports are a byte wide, so a wider access is to several in turn. */
  in(port: number, bits: number): number {
    this.updateClock();
    const clock = this.#clock;
    const { now, due } = clock;
    let value = 0;
    for (let shift = 0; shift < bits; shift += 8) value |= this.#bus.in(port + (shift >> 3)) << shift;
    this.#countWaitStates(now, due);
    const steadyCycles = bits === 8 ? (this.#bus.steadyUntil?.(port) ?? 0) - clock.now : 0;
    if (steadyCycles > 0) this.polledPort.remember(port, value, clock.now - now, this.cyclesLeft - steadyCycles);
    return value;
  }

  out(port: number, bits: number, value: number): void {
    this.updateClock();
    const { now, due } = this.#clock;
    for (let shift = 0; shift < bits; shift += 8) this.#bus.out(port + (shift >> 3), (value >> shift) & 0xff);
    this.#countWaitStates(now, due);
  }
}
