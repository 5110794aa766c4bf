// A 101-key keyboard and its controller. Source: IBM XT Technical Reference, checked in DOSBox and QEMU.
//
//   60h read   the oldest byte; the last one again when none waits. Each byte raises its own interrupt
//   60h write  a command, answered with FAh: F3h (then a byte) sets the repeat delay and rate, EDh the lights
//   64h read   bit 0: a byte waits
//
// The queue holds 16 bytes. A code that does not fit is dropped whole, and an overrun code takes the next place.
// Unconfirmed: that the overrun code is 00h. Not modelled: the controller's own commands, and time on the cable.

import type { Port } from "../parts/bus.ts";
import type { Clock, Timer } from "../parts/clock.ts";
import { explainScancode, scancodes } from "./scancodes.ts";

const QUEUE_BYTES = 16;
const OVERRUN = 0x00;
const EXTENDED = 0xe0;
const ACKNOWLEDGE = 0xfa;
const SET_LIGHTS = 0xed;
const SET_REPEAT = 0xf3;
/** The self-test has passed and the keyboard is not locked. */
const READY = 0x14;
/** 500 ms, then 10.9 a second. */
const DEFAULT_REPEAT = 0x2b;

interface KeyboardWiring {
  /** The interrupt line, which is high while a byte waits and pulses for each new one. */
  setLine(high: boolean): void;
  overflowed(): void;
}

export class Keyboard {
  readonly #clock: Clock;
  readonly #wiring: KeyboardWiring;
  readonly #repeatTimer: Timer;
  readonly #queue: number[] = [];
  #lastRead = 0;
  #lastWasExtended = false;
  #repeatingKey = "";
  #repeatSetting = DEFAULT_REPEAT;
  #command = 0;

  constructor(clock: Clock, wiring: KeyboardWiring) {
    this.#clock = clock;
    this.#wiring = wiring;
    this.#repeatTimer = clock.timer(() => {
      // Repeats are not stored while the computer is not listening.
      if (this.#queue.length === 0) this.#send(scancodes(this.#repeatingKey, true));
      const [steps, octave] = [this.#repeatSetting & 7, (this.#repeatSetting >> 3) & 3];
      this.#repeatAfter(((8 + steps) << octave) / 240);
    });
  }

  setKey(key: string, down: boolean): void {
    if (down) {
      this.#repeatingKey = key;
      this.#repeatAfter((1 + ((this.#repeatSetting >> 5) & 3)) / 4);
    } else if (key === this.#repeatingKey) this.#repeatTimer.cancel();
    this.#send(scancodes(key, down));
  }

  read(): number {
    if (this.#queue.length > 0) {
      this.#lastWasExtended = this.#lastRead === EXTENDED;
      this.#lastRead = this.#queue.shift() as number;
      this.#wiring.setLine(this.#queue.length > 0);
    }
    return this.#lastRead;
  }

  readonly data: Port = {
    read: () => this.read(),
    write: (value) => {
      if (this.#command === SET_REPEAT) this.#repeatSetting = value;
      const isArgument = this.#command === SET_REPEAT || this.#command === SET_LIGHTS;
      this.#command = isArgument ? 0 : value;
      this.#send([ACKNOWLEDGE]);
    },
    explainRead: (value) => `keyboard: ${explainScancode(value, this.#lastWasExtended)}`,
    explainWrite: () => "keyboard command",
  };

  readonly status: Port = {
    read: () => READY | (this.#queue.length > 0 ? 1 : 0),
    explainRead: (value) => `keyboard: ${value & 1 ? "a byte waits" : "nothing waits"}`,
  };

  #repeatAfter(seconds: number): void {
    this.#repeatTimer.set(this.#clock.now + seconds * this.#clock.hz);
  }

  #send(bytes: number[]): void {
    const queue = this.#queue;
    const wasEmpty = queue.length === 0;
    if (queue.length + bytes.length <= QUEUE_BYTES) queue.push(...bytes);
    else {
      if (queue.at(-1) !== OVERRUN) queue.push(OVERRUN);
      this.#wiring.overflowed();
    }
    if (wasEmpty) this.#wiring.setLine(true);
  }
}
