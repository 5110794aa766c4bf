// Translated code's reads of a port that it has just read, as when a program waits for the beam.
//
// A port may say until which cycle reading it again gives the same byte and changes nothing. Until then, or until
// anything else reaches a device, such reads are answered without leaving WebAssembly. Each still takes its wait states.

import { type Code, load, NOTHING, OP, store } from "../wasm/module.ts";
import { add, and, codeOf, equal, less, subtract } from "../wasm/values.ts";
import { POLLED_PORT } from "./layout.ts";
import { CYCLES_LEFT, PORT_WAITS } from "./registers.ts";

/** Its numbers in memory. A read is answered if it leaves more cycles than the floor. */
const [PORT, BYTE, WAIT_STATES, FLOOR] = [0, 1, 2, 3];
const NO_PORT = -1;

const addressOf = (field: number): number => POLLED_PORT + 4 * field;

export class PolledPort {
  readonly #fields: Int32Array;

  constructor(buffer: ArrayBuffer) {
    this.#fields = new Int32Array(buffer, POLLED_PORT, FLOOR + 1);
    this.#fields[PORT] = NO_PORT;
  }

  /** `floor` is the cycles that will be left when the byte may change. */
  remember(port: number, byte: number, waitStates: number, floor: number): void {
    const fields = this.#fields;
    fields[PORT] = port;
    fields[BYTE] = byte;
    fields[WAIT_STATES] = waitStates;
    fields[FLOOR] = Math.max(floor, 0);
  }

  forget(): void {
    this.#fields[PORT] = NO_PORT;
  }

  /** WebAssembly that returns the byte from its function, unless the port must really be read. */
  tryToAnswer(port: Code, bits: Code, cyclesLeft: Code): Code {
    const field = (index: number): Code => load(32, addressOf(index));
    const cyclesAfter = subtract(cyclesLeft, field(WAIT_STATES));
    return [
      [and(and(equal(port, field(PORT)), equal(bits, 8)), less(field(FLOOR), cyclesAfter)), OP.if, NOTHING],
      store(32, PORT_WAITS, codeOf(add(load(32, PORT_WAITS), field(WAIT_STATES)))),
      store(32, CYCLES_LEFT, codeOf(cyclesAfter)),
      [field(BYTE), OP.return, OP.end],
    ];
  }
}
