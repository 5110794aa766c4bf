// The TI-83 Plus's memory: 32 pages of flash and 2 of RAM, of 16 KB each. Source: WikiTI.
//
//   6, 7     banks A and B: a flash page, or 40h plus a RAM page
//   4 write  bit 0 clear: A is at 4000h, B at 8000h, and RAM page 0 at C000h
//            bit 0 set: A's even page is at 4000h, A at 8000h, and B at C000h
//
// Flash page 0 is always at 0000h. Unconfirmed: the second map. Not modelled: writing to flash, and limits on
// where code may run.

import type { Port } from "../parts/bus.ts";
import { hex } from "../parts/fault.ts";
import type { MemoryMap } from "../parts/memory-map.ts";
import { Device } from "../parts/state.ts";

export const PAGE_BYTES = 0x4000;
export const FLASH_PAGES = 32;
export const RAM_PAGES = 2;
const RAM = 0x40;

const atPowerOn = () => ({ banks: [0, RAM | 1], isSecondMap: false });

export class Paging extends Device<ReturnType<typeof atPowerOn>> {
  protected state = atPowerOn();
  readonly #memory: MemoryMap;

  /** `memory` holds the flash, and then the RAM. */
  constructor(memory: MemoryMap) {
    super();
    this.#memory = memory;
    this.#remap();
  }

  readonly bankA = this.#bankPort(0);
  readonly bankB = this.#bankPort(1);

  setMap(isSecond: boolean): void {
    this.state.isSecondMap = isSecond;
    this.#remap();
  }

  #bankPort(bank: number): Port {
    const explain = (value: number): string =>
      `bank ${"AB"[bank]}: ${value & RAM ? `RAM page ${value & 1}` : `flash page ${hex(value % FLASH_PAGES)}`}`;
    return {
      read: () => this.state.banks[bank],
      write: (value) => {
        const page = value & RAM ? RAM | (value % RAM_PAGES) : value % FLASH_PAGES;
        this.state.banks[bank] = page;
        if (this.state.isSecondMap) this.#remap();
        else this.#show(1 + bank, page);
      },
      explainRead: explain,
      explainWrite: explain,
    };
  }

  #remap(): void {
    const { banks, isSecondMap } = this.state;
    const a = banks[0];
    const b = banks[1];
    this.#show(0, 0);
    this.#show(1, isSecondMap ? a & ~1 : a);
    this.#show(2, isSecondMap ? a : b);
    this.#show(3, isSecondMap ? b : RAM);
  }

  #show(quarter: number, page: number): void {
    const index = page & RAM ? FLASH_PAGES + (page - RAM) : page;
    this.#memory.map(quarter * PAGE_BYTES, PAGE_BYTES, index * PAGE_BYTES, page & RAM ? "ram" : "rom");
  }
}
