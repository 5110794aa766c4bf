// The I/O port bus. Devices offer ports; a board gives them their addresses and wait states. The instruction's own
// cycles are for the guest to charge.

import { type Clock, PORTS } from "./clock.ts";
import { hex } from "./fault.ts";
import type { Mistakes } from "./mistakes.ts";

export interface Port {
  read?(): number;
  write?(value: number): void;
  /** After a read: before this cycle, and before any other access, reading again gives the same and changes nothing. */
  steadyUntil?(): number;
  /** For the trace: what the value just read means. */
  explainRead?(value: number): string;
  /** For the trace: what writing this value is about to do. */
  explainWrite?(value: number): string;
}

/** CPU cycles that an access takes on top of the instruction's own. */
export interface WaitStates {
  read: number;
  write: number;
}

const NO_WAIT: WaitStates = { read: 0, write: 0 };

/** What the data lines read when nothing drives them. */
const FLOATING = 0xff;

interface Slot {
  port: Port;
  waitStates: WaitStates;
}

export class Bus {
  /** Receives a line for each access while it is set. */
  trace: ((text: string) => void) | undefined;

  readonly #clock: Clock;
  readonly #mistakes: Mistakes;
  readonly #addressMask: number;
  readonly #unmapped: Slot = { port: {}, waitStates: NO_WAIT };
  readonly #slots: (Slot | undefined)[] = new Array(0x400).fill(undefined);

  constructor(clock: Clock, mistakes: Mistakes, addressMask: number) {
    this.#clock = clock;
    this.#mistakes = mistakes;
    this.#addressMask = addressMask;
  }

  map(address: number, port: Port, waitStates = NO_WAIT): void {
    this.#slots[address] = { port, waitStates };
  }

  in(number: number): number {
    const address = number & this.#addressMask;
    const { port, waitStates } = this.#slots[address] ?? this.#unmapped;
    if (waitStates.read > 0) this.#clock.spend(PORTS, waitStates.read);
    const value = port.read !== undefined ? port.read() : FLOATING;
    if (port.read === undefined) this.#reportUnmapped("read from", address);
    this.trace?.(traceLine("in ", address, value, port.read ? port.explainRead?.(value) : "unmapped"));
    return value;
  }

  /** For a CPU that has just read this port, and may answer further reads itself. A trace must see them all. */
  steadyUntil(number: number): number {
    return this.trace ? 0 : (this.#slots[number & this.#addressMask]?.port.steadyUntil?.() ?? 0);
  }

  out(number: number, byte: number): void {
    const address = number & this.#addressMask;
    const value = byte & 0xff;
    const { port, waitStates } = this.#slots[address] ?? this.#unmapped;
    if (waitStates.write > 0) this.#clock.spend(PORTS, waitStates.write);
    this.trace?.(traceLine("out", address, value, port.write ? port.explainWrite?.(value) : "unmapped"));
    if (port.write !== undefined) port.write(value);
    else this.#reportUnmapped("write to", address);
  }

  #reportUnmapped(access: string, address: number): void {
    if (!this.#mistakes.isNew("unmapped-port", address)) return;
    this.#mistakes.report("unmapped-port", address, `unmapped port: no device answers a ${access} ${hex(address)}`);
  }
}

function traceLine(direction: string, address: number, value: number, meaning = ""): string {
  return `${direction} ${hex(address).padStart(4)} ${hex(value)}  ${meaning}`.trimEnd();
}
