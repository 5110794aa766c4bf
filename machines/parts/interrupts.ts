// The CPU's side of interrupts: the enable flag, the handlers and HALT. Handlers do not nest.

import { type Clock, PORTS, WAITING } from "./clock.ts";
import { Fault } from "./fault.ts";

/** What raises a board's interrupts. */
export interface InterruptController {
  /** What each line is for, by number. */
  readonly lines: readonly string[];
  /** The line that wants service now, or -1. */
  requested(): number;
  accept(line: number): void;
  /** The guest's handler has returned. */
  returned?(line: number): void;
  /** Serves a line that has no handler. Without this, such a line stays pending. */
  firmware?(line: number): void;
}

/** Handlers that may run back to back before the interrupted code moves on, so that a storm cannot stop the clock. */
const LONGEST_BURST = 32;
/** Longer than the slowest source, a keyboard's one-second repeat delay. */
const LONGEST_HALT_SECONDS = 2;

export class Interrupts {
  trace: ((text: string) => void) | undefined;
  /** Calls a guest's handler. A board may put something around that. */
  callHandler = (_line: number, handler: () => void): void => handler();
  /** Where each handler was installed, and where interrupts were disabled if they are: the lines to blame. */
  readonly handlerSites: (Error | undefined)[] = [];
  disableSite: Error | undefined;

  readonly #clock: Clock;
  readonly #controller: InterruptController;
  readonly #entryCycles: number;
  readonly #handlers: ((() => void) | undefined)[] = [];
  #enabled = true;
  #serving = false;
  #woken = false;

  /** `entryCycles` is the cost of entering a handler and returning from it. */
  constructor(clock: Clock, controller: InterruptController, entryCycles: number) {
    this.#clock = clock;
    this.#controller = controller;
    this.#entryCycles = entryCycles;
    clock.afterTimers = () => this.serve();
  }

  get enabled(): boolean {
    return this.#enabled;
  }

  install(line: number, handler: () => void): void {
    const { lines } = this.#controller;
    if (typeof line !== "number" || lines[line] === undefined) {
      const known = lines.map((name, number) => `${number} (${name})`).join(" and ");
      throw new Fault(`there is no interrupt line ${line}; this machine has ${known}`);
    }
    if (typeof handler !== "function") throw new Fault("an interrupt handler must be a function");
    this.#handlers[line] = handler;
    this.handlerSites[line] = new Error();
    this.serve();
  }

  disable(): void {
    if (this.#enabled && !this.#serving) this.disableSite = new Error();
    this.#enabled = false;
  }

  enable(): void {
    this.#enabled = true;
    this.serve();
  }

  /** Takes whatever is pending. A board calls this when something other than a timer may have raised a line. */
  serve(): void {
    if (!this.#enabled || this.#serving) return;
    const controller = this.#controller;
    for (let served = 0; served < LONGEST_BURST; served++) {
      const line = controller.requested();
      if (line < 0) return;
      this.#woken = true;
      const handler = this.#handlers[line];
      if (!handler && !controller.firmware) return;

      this.trace?.(`IRQ${line} (${controller.lines[line]})${handler ? "" : ", served by the BIOS"}`);
      this.#serving = true;
      controller.accept(line);
      if (handler) this.#run(line, handler);
      else controller.firmware?.(line);
      this.#serving = false;
    }
  }

  halt(): void {
    if (this.#serving) throw new Fault("halt inside an interrupt handler never wakes: handlers do not nest");
    if (!this.#enabled) throw new Fault("halt with interrupts disabled never wakes");
    const clock = this.#clock;
    const deadline = clock.now + LONGEST_HALT_SECONDS * clock.hz;
    this.#woken = false;
    this.serve();
    while (!this.#woken) {
      if (clock.due > deadline)
        throw new Fault("halt never wakes: no timer can interrupt, and keys change only between frames");
      clock.passUntil(clock.due, WAITING);
    }
  }

  #run(line: number, handler: () => void): void {
    this.#clock.spend(PORTS, this.#entryCycles);
    this.callHandler(line, handler);
    // Returning from an interrupt restores the enable flag.
    this.#enabled = true;
    this.#controller.returned?.(line);
  }
}
