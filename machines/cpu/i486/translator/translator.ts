// Decides what is worth translating to WebAssembly, and keeps the translations.

import { PAGE_BITS } from "../../../parts/memory-map.ts";
import { LONGEST_INSTRUCTION } from "../instruction.ts";
import { ADDRESSES, ENTRIES, SEGMENT_BYTES } from "../layout.ts";
import type { Processor } from "../processor.ts";
import { Dispatcher, REGION_SHIFT } from "./dispatcher.ts";
import { type Member, writeRegion } from "./region-writer.ts";

const CYCLES_IN_A_RUN = 64;
/**
 * Runs are counted afresh this often: half a second at 66 MHz. Otherwise all code would be translated in the end, however
 * seldom it ran, and a region takes about 40 KB of the host's memory.
 */
const COUNTING_CYCLES = 33_000_000;
const MOST_INSTRUCTIONS = 200;
/**
 * A region is dropped, to be translated afresh, when it has been found stale this many times. It waits 8 times as long
 * for each time that one of its instructions has caused that before, since translating again may not help.
 */
const FIRST_STALE_LIMIT = 64;
const MOST_REWRITES = 5;

export interface TranslatorOptions {
  /** How often an instruction is interpreted, in a counting period, before it is translated: at most 255, or else never. */
  hotRuns?: number;
  /** After this many, a new region replaces the oldest. */
  mostRegions?: number;
}

/** By address. Stops are never translated. Firmware has work to do before an instruction that is served. */
interface Marks {
  stops: Uint16Array;
  isServed: Uint8Array;
}

interface Region {
  addresses: number[];
  staleEntriesLeft: number;
  staleAddresses: Set<number>;
}

export class Translator {
  readonly #cpu: Processor;
  readonly #marks: Marks;
  readonly #hotRuns: number;
  readonly #mostRegions: number;
  readonly #entries: Int32Array;
  /** By address: whether it has ever run, how often lately, and how often a region was dropped because it changed. */
  readonly #hasRun = new Uint8Array(ADDRESSES);
  readonly #runs = new Uint8Array(ADDRESSES);
  readonly #rewrites = new Uint8Array(ADDRESSES);
  /** Numbered from 1, so that no entry is 0. */
  readonly #regions: (Region | undefined)[] = [];
  #newestRegion = 0;
  #countingPeriod = 0;
  #dispatcher: Dispatcher | undefined;

  constructor(cpu: Processor, marks: Marks, { hotRuns = 100, mostRegions = 2048 }: TranslatorOptions) {
    this.#cpu = cpu;
    this.#marks = marks;
    this.#hotRuns = hotRuns;
    this.#mostRegions = mostRegions;
    this.#entries = new Int32Array(cpu.shared.buffer, ENTRIES, ADDRESSES);
  }

  /** Runs translated code from CS:IP, which is at `address`. Returns false if the interpreter must go next. */
  run(address: number): boolean {
    if (this.#entries[address] === 0 && !this.#translateIfHot(address)) return false;
    if (!this.#dispatcher?.run()) return true;
    this.#noteStale(this.#cpu.address);
    return false;
  }

  /** A long string instruction counts as many runs. */
  noteCycles(address: number, cycles: number): void {
    if (cycles > CYCLES_IN_A_RUN) this.#runs[address] = Math.min(this.#runs[address] + cycles / CYCLES_IN_A_RUN, 0xff);
  }

  noteTime(cycle: number): void {
    const period = Math.floor(cycle / COUNTING_CYCLES);
    if (period !== this.#countingPeriod) this.#runs.fill(0);
    this.#countingPeriod = period;
  }

  forget(address: number): void {
    this.#drop(this.#entries[address] >> REGION_SHIFT);
  }

  #translateIfHot(address: number): boolean {
    this.#hasRun[address] = 1;
    if (this.#runs[address] < this.#hotRuns) {
      this.#runs[address]++;
      return false;
    }
    this.#runs[address] = 0;
    const members = this.#gather();
    if (members.length > 0) this.#translate(members);
    return members.length > 0;
  }

  /** From CS:IP, follows each instruction to the next and to its target, as far as they have ever run. */
  #gather(): Member[] {
    const { cs, ip } = this.#cpu.regs;
    const base = cs * 16;
    const members: Member[] = [];
    const reached = new Set([ip]);
    for (const offset of reached) {
      if (!this.#canTranslate(base, offset)) continue;
      const instruction = this.#cpu.decodeAt(base, offset);
      const isRewritten = this.#rewrites[base + offset] > 0;
      const isServed = this.#marks.isServed[base + offset] > 0;
      if (members.push({ offset, instruction, isRewritten, isServed }) === MOST_INSTRUCTIONS) break;
      const next = offset + instruction.bytes.length;
      const [first] = instruction.operands;
      reached.add(next);
      if (first?.kind === "relative") reached.add((next + first.constant) & 0xffff);
    }
    return members.sort((a, b) => a.offset - b.offset);
  }

  #canTranslate(base: number, offset: number): boolean {
    const address = base + offset;
    const isInPlace = (page: number): boolean => this.#cpu.memory.readPages[page] === page << PAGE_BITS;
    return (
      this.#hasRun[address] === 1 &&
      this.#entries[address] === 0 &&
      this.#marks.stops[address] === 0 &&
      offset + LONGEST_INSTRUCTION < SEGMENT_BYTES &&
      isInPlace(address >> PAGE_BITS) &&
      isInPlace((address + LONGEST_INSTRUCTION) >> PAGE_BITS)
    );
  }

  #translate(members: Member[]): void {
    const { regs, ramEnd } = this.#cpu;
    this.#dispatcher ??= new Dispatcher(this.#cpu, this.#mostRegions + 1);
    const dispatcher = this.#dispatcher;
    const code = writeRegion(members, {
      segment: regs.cs,
      ramEnd,
      numberOf: (routine) => dispatcher.numberOf(routine),
    });

    const number = (this.#newestRegion % this.#mostRegions) + 1;
    this.#newestRegion = number;
    this.#drop(number);
    const addresses = members.map(({ offset }) => regs.cs * 16 + offset);
    const staleEntriesLeft =
      FIRST_STALE_LIMIT << (3 * Math.max(...addresses.map((address) => this.#rewrites[address])));
    this.#regions[number] = { addresses, staleEntriesLeft, staleAddresses: new Set() };
    dispatcher.setRegion(number, code);
    for (const [index, address] of addresses.entries()) this.#entries[address] = (number << REGION_SHIFT) | index;
  }

  #noteStale(address: number): void {
    const region = this.#regions[this.#entries[address] >> REGION_SHIFT] as Region;
    region.staleAddresses.add(address);
    if (--region.staleEntriesLeft > 0) return;
    for (const stale of region.staleAddresses) if (this.#rewrites[stale] < MOST_REWRITES) this.#rewrites[stale]++;
    this.forget(address);
  }

  #drop(number: number): void {
    for (const address of this.#regions[number]?.addresses ?? []) this.#entries[address] = 0;
    this.#regions[number] = undefined;
  }
}
