// What answers at each address: RAM, ROM or a device, a page at a time. The board lays it out.

import type { WaitStates } from "./bus.ts";
import { type Clock, COPIES } from "./clock.ts";
import type { Planes } from "./planes.ts";
import { copyOf, type Stateful } from "./state.ts";

export const PAGE_BITS = 12;
const PAGE_BYTES = 1 << PAGE_BITS;
/** In `readPages` or `writePages`: the access must go through `read` or `write`. */
export const INDIRECT = -1;

/** Memory with logic behind it. Offsets count from the address at which it is attached. */
export interface MemoryDevice {
  read(offset: number): number;
  write(offset: number, byte: number): void;
  readonly burst?: Burst;
}

/** A quicker way into a device, for the spells in which it makes no difference at which cycle a byte arrives. */
export interface Burst {
  /** The cycle that ends the present quiet spell. From then on, a byte must go through the device's own `write`. */
  until(): number;
  readonly planes: Planes;
}

export interface Attachment {
  device: MemoryDevice;
  address: number;
  waitStates: WaitStates;
}

interface MemoryState {
  bytes: Uint8Array;
  readPages: Int32Array;
  writePages: Int32Array;
}

export class MemoryMap implements Stateful<MemoryState> {
  /** For each page of addresses, where it starts in `bytes`. A CPU may use these to skip `read` and `write`. */
  readonly readPages: Int32Array;
  readonly writePages: Int32Array;
  /** Rises whenever those may have changed, for a CPU that keeps a copy. */
  revision = 0;

  #bytes: Uint8Array;
  readonly #clock: Clock;
  readonly #attachments: (Attachment | undefined)[];

  /** Until a page is mapped it reads FFh and ignores writes. */
  constructor(clock: Clock, addresses: number, bytes: number) {
    this.#clock = clock;
    this.#bytes = new Uint8Array(bytes);
    this.readPages = new Int32Array(addresses >> PAGE_BITS).fill(INDIRECT);
    this.writePages = this.readPages.slice();
    this.#attachments = new Array(this.readPages.length).fill(undefined);
  }

  /** All the board's RAM and ROM, mapped or not. Firmware writes its ROM here. */
  get bytes(): Uint8Array {
    return this.#bytes;
  }

  get addresses(): number {
    return this.readPages.length << PAGE_BITS;
  }

  /** Keeps `bytes` at the start of `place` from now on. A core may do this when it is made. */
  moveTo(place: Uint8Array): void {
    place.set(this.#bytes);
    this.#bytes = place.subarray(0, this.#bytes.length);
  }

  /** Shows `bytes` from `start` on at these addresses. Writes to ROM are ignored. */
  map(address: number, length: number, start: number, kind: "ram" | "rom"): void {
    const { readPages, writePages } = this;
    for (let offset = 0; offset < length; offset += PAGE_BYTES) {
      const page = (address + offset) >> PAGE_BITS;
      readPages[page] = start + offset;
      writePages[page] = kind === "ram" ? start + offset : INDIRECT;
    }
    this.revision++;
  }

  /** `waitStates` are for each byte. */
  attach(address: number, length: number, device: MemoryDevice, waitStates: WaitStates): void {
    this.#attachments.fill({ device, address, waitStates }, address >> PAGE_BITS, (address + length) >> PAGE_BITS);
  }

  read(address: number): number {
    const start = this.readPages[address >> PAGE_BITS];
    if (start !== INDIRECT) return this.#bytes[start + (address & (PAGE_BYTES - 1))];
    const attached = this.#attachments[address >> PAGE_BITS];
    if (!attached) return 0xff;
    this.#clock.spend(COPIES, attached.waitStates.read);
    return attached.device.read(address - attached.address);
  }

  write(address: number, byte: number): void {
    const start = this.writePages[address >> PAGE_BITS];
    if (start !== INDIRECT) {
      this.#bytes[start + (address & (PAGE_BYTES - 1))] = byte;
      return;
    }
    const attached = this.#attachments[address >> PAGE_BITS];
    if (!attached) return;
    this.#clock.spend(COPIES, attached.waitStates.write);
    attached.device.write(address - attached.address, byte & 0xff);
  }

  /** The same as a `write` of each of `bytes` in turn, from `start` up to `end`. */
  writeAll(address: number, bytes: Uint8Array, start = 0, end = bytes.length): void {
    const source = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    for (let at = start; at < end; ) {
      const to = address + at - start;
      const inPage = Math.min(end - at, PAGE_BYTES - (to & (PAGE_BYTES - 1)));
      const together = this.#writeTogether(to, source, at, inPage);
      if (together === 0) this.write(to, bytes[at]);
      at += together || 1;
    }
  }

  /** Returns how many of `most` bytes a device could take in one burst. */
  #writeTogether(address: number, source: DataView, start: number, most: number): number {
    const clock = this.#clock;
    const attached = this.attachmentAt(address);
    if (!attached?.device.burst) return 0;
    const { burst } = attached.device;
    const quietCycles = Math.min(burst.until(), clock.due) - clock.now - 1;
    const count = Math.min(most, Math.floor(quietCycles / attached.waitStates.write));
    if (!(count > 0)) return 0;
    clock.spend(COPIES, count * attached.waitStates.write);
    burst.planes.writeAll(address - attached.address, source, start, count);
    return count;
  }

  /** For a CPU that uses a device's bursts. */
  attachmentAt(address: number): Attachment | undefined {
    return this.#attachments[address >> PAGE_BITS];
  }

  /** For a debugger: RAM or ROM, in no time and with no effect. Anything else is FFh. */
  peek(address: number): number {
    return (this.readPages[address >> PAGE_BITS] ?? INDIRECT) === INDIRECT ? 0xff : this.read(address);
  }

  save(spare?: MemoryState): MemoryState {
    const bytes = copyOf(this.#bytes, spare?.bytes);
    return { bytes, readPages: this.readPages.slice(), writePages: this.writePages.slice() };
  }

  restore({ bytes, readPages, writePages }: MemoryState): void {
    this.#bytes.set(bytes);
    this.readPages.set(readPages);
    this.writePages.set(writePages);
    this.revision++;
  }
}
