// Decides what is worth translating to WebAssembly, and keeps the translations.

import { PAGE_BITS } from "../../../parts/memory-map.ts";
import { LONGEST_INSTRUCTION } from "../instruction.ts";
import { ADDRESSES, ENTRIES, SEGMENT_BYTES } from "../layout.ts";
import type { Processor } from "../processor.ts";
import { BLOCK_MASK, Dispatcher, REGION_SHIFT } from "./dispatcher.ts";
import { type Member, targetOf } from "./members.ts";
import { MOST_CYCLES_NEEDED, writeRegion } from "./region-writer.ts";

const CYCLES_IN_A_RUN = 64;
/**
 * Runs are counted afresh this often: half a second at 66 MHz. Otherwise all code would be translated in the end, however
 * seldom it ran, and a region takes about 40 KB of the host's memory.
 */
const COUNTING_CYCLES = 33_000_000;
const MOST_INSTRUCTIONS = 200;
/**
 * A region is dropped, to be translated afresh, when its blocks have been refused this many times with time to spare. It
 * waits 8 times as long for each time that one of its instructions has caused that before, since that may not help.
 */
const FIRST_REFUSAL_LIMIT = 64;
const MOST_DROPS = 5;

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
  /** The addresses of each block's instructions. */
  blocks: number[][];
  refusalsLeft: number;
  refusedBlocks: Set<number[]>;
}

export class Translator {
  readonly #cpu: Processor;
  readonly #marks: Marks;
  readonly #hotRuns: number;
  readonly #mostRegions: number;
  readonly #entries: Int32Array;
  /** By address: whether it has ever run, how often lately, and how often a region was dropped because its block was refused. */
  readonly #hasRun = new Uint8Array(ADDRESSES);
  readonly #runs = new Uint8Array(ADDRESSES);
  readonly #drops = new Uint8Array(ADDRESSES);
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
    if (!this.#dispatcher?.run() || this.#cpu.cyclesLeft <= 0) return true;
    if (this.#cpu.cyclesLeft >= MOST_CYCLES_NEEDED) this.#noteRefusal(this.#entries[this.#cpu.address]);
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
    if (!this.#hasRun[address]) return;
    for (const [number, region] of this.#regions.entries())
      if (region?.blocks.some((block) => block.includes(address))) this.#drop(number);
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
      const address = base + offset;
      const isIrregular = this.#drops[address] > 0;
      const leavesRam = this.#cpu.leavesRam[address] > 0;
      const isServed = this.#marks.isServed[address] > 0;
      if (members.push({ offset, address, instruction, isIrregular, leavesRam, isServed }) === MOST_INSTRUCTIONS) break;
      reached.add(offset + instruction.bytes.length).add(targetOf(offset, instruction) ?? offset);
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
    const { run, imports, blocks } = writeRegion(members, regs.ip, {
      segment: regs.cs,
      ramEnd,
      numberOf: (routine) => dispatcher.numberOf(routine),
    });

    const number = (this.#newestRegion % this.#mostRegions) + 1;
    this.#newestRegion = number;
    this.#drop(number);
    this.#regions[number] = {
      blocks: blocks.map((block) => block.map(({ address }) => address)),
      refusalsLeft: FIRST_REFUSAL_LIMIT << (3 * Math.max(...members.map(({ address }) => this.#drops[address]))),
      refusedBlocks: new Set(),
    };
    dispatcher.setRegion(number, run, imports);
    for (const { address } of members) this.#runs[address] = 0;
    for (const [index, [{ address }]] of blocks.entries()) this.#entries[address] = (number << REGION_SHIFT) | index;
  }

  #noteRefusal(entry: number): void {
    const region = this.#regions[entry >> REGION_SHIFT] as Region;
    region.refusedBlocks.add(region.blocks[entry & BLOCK_MASK]);
    if (--region.refusalsLeft > 0) return;
    for (const address of [...region.refusedBlocks].flat())
      if (this.#drops[address] < MOST_DROPS) this.#drops[address]++;
    // Regions that start inside its blocks go too, or they would cut the next translation into pieces.
    for (const address of region.blocks.flat()) this.#drop(this.#entries[address] >> REGION_SHIFT);
  }

  #drop(number: number): void {
    for (const [address] of this.#regions[number]?.blocks ?? []) this.#entries[address] = 0;
    this.#regions[number] = undefined;
  }
}
