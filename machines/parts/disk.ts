// A disk that holds one file. A write replaces all of it or nothing; the host decides where it is kept.

import { type Clock, COPIES } from "./clock.ts";
import { Fault } from "./fault.ts";

/** The guest will not use what the disk holds. That is bad input, not a fault of the guest. */
export class DiskRefused extends Error {}

export class Disk {
  /** Bytes that fit. */
  readonly capacity: number;
  readonly #clock: Clock;
  readonly #cyclesPerByte: number;
  readonly #onWrite: (contents: Uint8Array) => void;
  #contents: Uint8Array;

  constructor(
    clock: Clock,
    drive: { capacity: number; cyclesPerByte: number },
    contents: Uint8Array,
    onWrite: (contents: Uint8Array) => void,
  ) {
    this.capacity = drive.capacity;
    this.#clock = clock;
    this.#cyclesPerByte = drive.cyclesPerByte;
    this.#contents = contents;
    this.#onWrite = onWrite;
  }

  /** Bytes stored: 0 on a blank disk. */
  get size(): number {
    return this.#contents.length;
  }

  /** Fills `into` from `offset` on, and returns how many bytes there were. */
  read(into: Uint8Array, offset = 0): number {
    const bytes = this.#contents.subarray(offset, offset + into.length);
    into.set(bytes);
    this.#clock.spend(COPIES, Math.ceil(bytes.length * this.#cyclesPerByte));
    return bytes.length;
  }

  /** Replaces the contents with these parts, end to end, so that a save needs no buffer of its own. */
  write(...parts: ArrayBufferView[]): void {
    const size = parts.reduce((sum, part) => sum + part.byteLength, 0);
    if (size > this.capacity) throw new Fault(`the disk holds ${this.capacity} bytes, not ${size}`);
    const contents = new Uint8Array(size);
    let offset = 0;
    for (const part of parts) {
      contents.set(new Uint8Array(part.buffer, part.byteOffset, part.byteLength), offset);
      offset += part.byteLength;
    }
    this.#contents = contents;
    this.#onWrite(contents);
    this.#clock.spend(COPIES, Math.ceil(size * this.#cyclesPerByte));
  }

  /** Ends the run because of what the disk holds, which stays untouched. The user is told the reason. */
  refuse(reason: string): never {
    throw new DiskRefused(reason);
  }
}
