// The PC's motherboard: timer and keyboard wired through the interrupt controller. The VGA and the console share it.

import type { Cpu } from "../parts/board.ts";
import type { Bus, Port } from "../parts/bus.ts";
import type { Clock } from "../parts/clock.ts";
import { Interrupts } from "../parts/interrupts.ts";
import type { Mistakes } from "../parts/mistakes.ts";
import { Keyboard } from "./keyboard.ts";
import { Pic } from "./pic.ts";
import { Pit } from "./pit.ts";

export const TIMER_IRQ = 0;
const KEYBOARD_IRQ = 1;

export class Chipset {
  readonly interrupts: Interrupts;
  readonly #pic: Pic;
  readonly #keyboard: Keyboard;
  readonly #mistakes: Mistakes;
  /** Where the keyboard's line was masked, while it is. */
  #maskSite: Error | undefined;

  constructor(cpu: Cpu, clock: Clock, bus: Bus, mistakes: Mistakes) {
    this.#mistakes = mistakes;
    const pic = new Pic(() => {
      this.#maskSite = pic.mask & (1 << KEYBOARD_IRQ) ? (this.#maskSite ?? new Error()) : undefined;
      this.interrupts.serve();
    });
    const pit = new Pit(clock, () => pic.raise(TIMER_IRQ));
    const keyboard = new Keyboard(clock, {
      setLine: (high) => {
        if (high) pic.raise(KEYBOARD_IRQ);
        else pic.lower(KEYBOARD_IRQ);
        // The CPU looks at the line after the instruction that raised it.
        nextInstruction.set(clock.now);
      },
      overflowed: () => this.#reportOverflow(),
    });
    const nextInstruction = clock.timer(() => {});
    const controller = {
      lines: ["timer", "keyboard"],
      requested: () => pic.requested(),
      accept: (line: number) => pic.accept(line),
      firmware: (line: number) => {
        if (line === KEYBOARD_IRQ) keyboard.read();
        pic.endInterrupt(line);
      },
    };
    this.interrupts = new Interrupts(clock, controller, cpu.interrupt);
    this.#pic = pic;
    this.#keyboard = keyboard;

    bus.map(0x20, pic.command);
    bus.map(0x21, pic.data);
    bus.map(0x40, pit.data);
    bus.map(0x43, pit.control);
    bus.map(0x60, keyboard.data);
    bus.map(0x61, systemControl());
    bus.map(0x64, keyboard.status);
  }

  setKey(key: string, down: boolean): void {
    this.#keyboard.setKey(key, down);
    this.interrupts.serve();
  }

  /** Called as a frame ends: until then the guest may still send the EOI that its handler did not. */
  checkEndOfInterrupt(): void {
    for (const line of [TIMER_IRQ, KEYBOARD_IRQ]) {
      if (!(this.#pic.inService & (1 << line))) continue;
      const message = `missing EOI: the IRQ${line} handler did not write 20h to port 20h, so that line has stalled`;
      this.#mistakes.report("missing-eoi", line, message, this.interrupts.handlerSites[line]);
    }
  }

  #reportOverflow(): void {
    const [reason, site] = this.#whyKeyboardStalled();
    this.#mistakes.report("keyboard-overflow", 0, `keyboard overflow: the 16-byte queue is full, as ${reason}`, site);
  }

  #whyKeyboardStalled(): [string, Error | undefined] {
    const { enabled, disableSite, handlerSites } = this.interrupts;
    if (this.#maskSite) return ["IRQ1 is masked", this.#maskSite];
    if (!enabled) return ["interrupts are disabled", disableSite];
    const stalledLine = [TIMER_IRQ, KEYBOARD_IRQ].find((line) => this.#pic.inService & (1 << line));
    if (stalledLine !== undefined) return [`IRQ${stalledLine} is still in service`, handlerSites[stalledLine]];
    return ["the handler does not read port 60h", handlerSites[KEYBOARD_IRQ]];
  }
}

/** Port 61h, which XT-style keyboard handlers pulse. It keeps its low bits and drives nothing: there is no speaker. */
function systemControl(): Port {
  let bits = 0;
  return {
    read: () => bits,
    write: (value) => {
      bits = value & 0x0f;
    },
  };
}
