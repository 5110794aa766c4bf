// DOS's memory blocks. Each has a 16-byte header before it, in the program's own memory: "M", or "Z" for the last; its
// owner's PSP, or 0 if it is free; its size in paragraphs; and at byte 8 a program's name.

import { linear, type RealMemory } from "../bios/real-memory.ts";
import { DosError, unlessRefused } from "./errors.ts";
import { DOS_DATA, DOS_SEGMENT, MEMORY_END, PARAGRAPH } from "./layout.ts";

const [MORE, LAST] = [0x4d, 0x5a];
const [OWNER, SIZE, NAME] = [1, 3, 8];
const FREE = 0;
const [BEST_FIT, LAST_FIT] = [1, 2];
const FIRST_BLOCK = linear(DOS_SEGMENT, DOS_DATA.firstBlock);

/** Segments and sizes are those of the block itself, without its header. */
interface Block {
  segment: number;
  size: number;
  owner: number;
  isLast: boolean;
}

export class OutOfMemory extends DosError {
  /** In paragraphs. */
  readonly available: number;

  constructor(available: number) {
    super("noMemory");
    this.available = available;
  }
}

export class Arena {
  readonly #memory: RealMemory;

  /** Starts as one free block at `segment`. */
  constructor(memory: RealMemory, segment: number) {
    this.#memory = memory;
    memory.setU16(FIRST_BLOCK, segment - 1);
    this.#write({ segment, size: MEMORY_END - segment, owner: FREE, isLast: true });
  }

  /** In paragraphs. */
  get largest(): number {
    return Math.max(0, ...this.#freeBlocks().map(({ size }) => size));
  }

  /** Changes nothing. If a program has overwritten the headers, it is taken to hold all the memory. */
  get usedBytes(): number {
    const used = unlessRefused(() => this.#blocks())?.filter(({ owner }) => owner !== FREE);
    return PARAGRAPH * (used?.reduce((sum, { size }) => sum + size, 0) ?? MEMORY_END);
  }

  allocate(size: number, owner: number, strategy = 0): number {
    const fitting = this.#freeBlocks().filter((block) => block.size >= size);
    if (fitting.length === 0) throw new OutOfMemory(this.largest);
    const fit = strategy & 3;
    if (fit === BEST_FIT) fitting.sort((a, b) => a.size - b.size);
    let block = fitting.at(fit === LAST_FIT ? -1 : 0) as Block;
    if (fit === LAST_FIT && block.size > size) block = this.#split(block, block.size - size - 1) as Block;
    this.#split({ ...block, owner }, size);
    return block.segment;
  }

  /** A block that cannot grow that far is left as large as it can be, as in DOS. */
  resize(segment: number, size: number, owner: number): void {
    const block = { ...this.#withFreeAfter(this.#existing(segment)), owner };
    this.#split(block, Math.min(size, block.size));
    if (size > block.size) throw new OutOfMemory(block.size);
  }

  free(segment: number): void {
    this.#write({ ...this.#existing(segment), owner: FREE });
  }

  freeAllOf(owner: number): void {
    for (const block of this.#blocks()) if (block.owner === owner) this.free(block.segment);
  }

  giveTo(segment: number, owner: number, name: string): void {
    this.#memory.setU16(linear(segment - 1, OWNER), owner);
    this.#memory.setText(linear(segment - 1, NAME), name.padEnd(8, "\0"));
  }

  /** Leaves `size` paragraphs in the block, and returns the free one that the rest becomes. */
  #split(block: Block, size: number): Block | undefined {
    const rest = { segment: block.segment + size + 1, size: block.size - size - 1, owner: FREE, isLast: block.isLast };
    this.#write(rest.size < 0 ? block : { ...block, size, isLast: false });
    if (rest.size < 0) return undefined;
    this.#write(rest);
    return rest;
  }

  #withFreeAfter(block: Block): Block {
    let joined = block;
    while (!joined.isLast) {
      const next = this.#next(joined);
      if (next.owner !== FREE) break;
      joined = { ...joined, size: joined.size + next.size + 1, isLast: next.isLast };
    }
    return joined;
  }

  /** Joins neighbours as it goes. */
  #freeBlocks(): Block[] {
    const free = this.#blocks((block) => (block.owner === FREE ? this.#withFreeAfter(block) : block)).filter(
      ({ owner }) => owner === FREE,
    );
    for (const block of free) this.#write(block);
    return free;
  }

  #blocks(extend = (block: Block): Block => block): Block[] {
    const blocks: Block[] = [];
    let last: Block = { segment: this.#memory.u16(FIRST_BLOCK), size: 0, owner: FREE, isLast: false };
    while (!last.isLast) {
      last = extend(this.#next(last));
      blocks.push(last);
    }
    return blocks;
  }

  #next({ segment, size }: Block): Block {
    const block = this.#read(segment + size + 1);
    if (!block) throw new DosError("arenaDestroyed");
    return block;
  }

  #existing(segment: number): Block {
    const block = this.#read(segment);
    if (!block) throw new DosError("invalidBlock");
    return block;
  }

  #read(segment: number): Block | undefined {
    if (segment < 1 || segment > MEMORY_END + 1) return undefined;
    const header = linear(segment - 1);
    const kind = this.#memory.u8(header);
    const owner = this.#memory.u16(header + OWNER);
    const size = this.#memory.u16(header + SIZE);
    const isSound = (kind === MORE || kind === LAST) && segment + size <= MEMORY_END + 1;
    return isSound ? { segment, size, owner, isLast: kind === LAST } : undefined;
  }

  #write({ segment, size, owner, isLast }: Block): void {
    const header = linear(segment - 1);
    this.#memory.setU8(header, isLast ? LAST : MORE);
    this.#memory.setU16(header + OWNER, owner);
    this.#memory.setU16(header + SIZE, size);
  }
}
