// Where things lie in a core's WebAssembly memory. The registers come first.

import { PAGE_BITS } from "../../parts/memory-map.ts";

export const ADDRESSES = 0x10000;
export const PAGES = ADDRESSES >> PAGE_BITS;

/** 32 bits for each page: what to add to an address to find its byte here, or 0 if the board must be asked. */
export const READ_PAGES = 0x100;
export const WRITE_PAGES = READ_PAGES + 4 * PAGES;
/** Two numbers of 16 bits for each address: how many stops it has, and its entry in a region, or 0. */
export const MARKS = WRITE_PAGES + 4 * PAGES;
export const ENTRIES = MARKS + 2;
/** See call-stack.ts. */
export const CALL_RECORDS = MARKS + 4 * ADDRESSES;
export const CALL_RECORD_SHIFT = 3;
export const MAX_CALL_DEPTH = 1024;
/** The board's RAM and ROM. */
export const BOARD_BYTES = CALL_RECORDS + ((1 + MAX_CALL_DEPTH) << CALL_RECORD_SHIFT);

export const wasmPagesFor = (bytes: number): number => Math.ceil(bytes / 0x10000);

export function createMemory(boardBytes: number): WebAssembly.Memory {
  const pages = wasmPagesFor(BOARD_BYTES + boardBytes);
  return new WebAssembly.Memory({ initial: pages, maximum: pages });
}
