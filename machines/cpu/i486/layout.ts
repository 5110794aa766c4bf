// The WebAssembly memory that the interpreter and translated code share. The registers come first, at offset 0.

import { ACCESS_WORDS, CELLS } from "../../parts/planes.ts";

/** Real mode reaches no further than FFFF:FFFF, and an access there is a few bytes long. */
export const ADDRESSES = 0x11_0000;
export const SEGMENT_BYTES = 0x1_0000;

/** See polled-port.ts. */
export const POLLED_PORT = 0x3e0;
/** See direct-planes.ts. A write is made directly if it leaves more cycles than the floor. */
export const WRITE_FLOOR = 0x3fc;
export const PLANE_ACCESS = 0x400;
/** The board's RAM and ROM. */
export const BOARD_BYTES = PLANE_ACCESS + 4 * ACCESS_WORDS;
/** A record for each word of the stack segment: see call-records.ts. */
export const CALL_RECORDS = BOARD_BYTES + ADDRESSES;
export const CALL_RECORD_BYTES = 16;
/** Four bytes for each address, which lead to its translation or are 0: see translator/dispatcher.ts. */
export const ENTRIES = CALL_RECORDS + (SEGMENT_BYTES / 2) * CALL_RECORD_BYTES;
export const PLANE_CELLS = ENTRIES + 4 * ADDRESSES;

const WASM_PAGE_BYTES = 0x1_0000;
export const WASM_PAGES = Math.ceil((PLANE_CELLS + 4 * CELLS) / WASM_PAGE_BYTES);
