// A modern text terminal: 24-bit colour, two square pixels to a character cell, and the PC's keyboard and timer.

import { Board, type BoardOptions, type BoardSpec, type Hardware } from "../parts/board.ts";
import type { Interrupts } from "../parts/interrupts.ts";
import { type Picture, type Size, unpackColours } from "../parts/picture.ts";
import { Chipset } from "../pc/chipset.ts";
import { I486 } from "../pc/i486.ts";
import { PC_KEYS } from "../pc/scancodes.ts";

/** No particular processor: the 486's counts, at a modern clock. */
const CPU = { ...I486, hz: 3_000_000_000 };

export const CONSOLE: BoardSpec = {
  title: "RGB console",
  cpu: CPU,
  ramBytes: 1024 ** 3,
  romInRam: false,
  drive: { capacity: 64 * 1024 ** 2, cyclesPerByte: 6 },
  screen: { width: 160, height: 90 },
  pixelAspect: 1,
  colours: 2 ** 24,
  keys: PC_KEYS,
  create: (options) => new ConsoleBoard(options),
};

class ConsoleBoard extends Board {
  readonly #chipset = new Chipset(CPU, this.clock, this.bus, this.mistakes);
  protected readonly interrupts: Interrupts = this.#chipset.interrupts;
  readonly #size: Size;
  readonly #framebuffer: Uint32Array;
  readonly #shown: Uint32Array;

  constructor(options: BoardOptions) {
    super(CONSOLE, options);
    this.#size = options.size ?? CONSOLE.screen;
    this.#framebuffer = new Uint32Array(this.#size.width * this.#size.height);
    this.#shown = this.#framebuffer.slice();
  }

  hardware(): Hardware {
    return Object.assign(this.commonHardware(this.#size), { id: "console" as const, framebuffer: this.#framebuffer });
  }

  setKey(key: string, down: boolean): void {
    this.#chipset.setKey(key, down);
  }

  picture(): Picture {
    return { width: this.#size.width, height: this.#size.height, pixels: unpackColours(this.#shown) };
  }

  override finishFrame(): void {
    this.#shown.set(this.#framebuffer);
    super.finishFrame();
    this.#chipset.checkEndOfInterrupt();
  }
}
