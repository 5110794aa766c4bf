// The TI-83 graphing calculator.

import { Board, type BoardOptions, type BoardSpec, type Hardware } from "../parts/board.ts";
import { Fault } from "../parts/fault.ts";
import { Interrupts } from "../parts/interrupts.ts";
import type { Picture } from "../parts/picture.ts";
import { Glass, TWO_TONES } from "./glass.ts";
import { InterruptSources } from "./interrupt-sources.ts";
import { Keypad, MATRIX_KEYS } from "./keypad.ts";
import { BUSY_CYCLES, HEIGHT, Lcd, WIDTH } from "./lcd.ts";
import { Z80 } from "./z80.ts";

const FREE_RAM = 27 * 1024;

export const TI83: BoardSpec = {
  title: "TI-83",
  cpu: Z80,
  ramBytes: FREE_RAM,
  romInRam: true,
  // It has no drive: a saved game is a variable, moved at the speed of RAM.
  drive: { capacity: FREE_RAM, cyclesPerByte: Z80.copy(1) },
  screen: { width: WIDTH, height: HEIGHT },
  pixelAspect: 1,
  colours: 2,
  keys: [...MATRIX_KEYS, "on"],
  create: (options) => new Ti83Board(options),
};

class Ti83Board extends Board {
  readonly #keypad = new Keypad();
  readonly #lcd = new Lcd(this.clock, (cycles) => {
    const message = `LCD write lost: it came ${cycles} cycles after the last access, and the driver is busy for ${BUSY_CYCLES}`;
    this.mistakes.report("lost-lcd-write", 0, message);
  });
  readonly #sources: InterruptSources = new InterruptSources(this.clock, () => {
    const message = "missing EOI: the handler did not acknowledge its source on port 3, so it is called again at once";
    this.mistakes.report("missing-eoi", 0, message, this.interrupts.handlerSites[0]);
  });
  protected readonly interrupts: Interrupts = new Interrupts(this.clock, this.#sources, Z80.interrupt);
  readonly #glass: Glass | undefined;
  readonly #shown = new Uint8Array(WIDTH * HEIGHT);

  constructor(options: BoardOptions) {
    super(TI83, options);
    if (options.lcd === "glass") this.#glass = new Glass(this.clock, this.#lcd);
    this.bus.map(0x01, this.#keypad.port);
    this.bus.map(0x03, this.#sources.mask);
    this.bus.map(0x04, this.#sources.rate);
    this.bus.map(0x10, this.#lcd.control);
    this.bus.map(0x11, this.#lcd.data);
  }

  hardware(): Hardware {
    return Object.assign(this.commonHardware(TI83.screen), { id: "ti83" as const });
  }

  setKey(key: string, down: boolean): void {
    if (key === "on") this.#sources.setOnKey(down);
    else this.#keypad.setKey(key, down);
    this.interrupts.serve();
  }

  picture(): Picture {
    return this.#glass?.picture() ?? { ...TI83.screen, pixels: this.#shown.slice(), palette: TWO_TONES.slice() };
  }

  override finishFrame(): void {
    this.#lcd.drive(this.#shown);
    super.finishFrame();
  }

  protected override halt(): void {
    if (this.#sources.haltPowersDown) throw new Fault("halt with bit 3 of port 3 clear turns the calculator off");
    super.halt();
  }
}
