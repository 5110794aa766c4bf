// What every board has. A board is devices and their wiring; a guest supplies the CPU.

import { Bus } from "./bus.ts";
import { Clock } from "./clock.ts";
import type { InterruptLine } from "./interrupt-line.ts";
import type { MemoryMap } from "./memory-map.ts";
import { type MistakeListener, Mistakes } from "./mistakes.ts";
import type { LcdLook, Picture, Size } from "./picture.ts";
import type { SoundLine } from "./sound-line.ts";
import { restoreAll, type Stateful, saveAll } from "./state.ts";

export const FRAMES_PER_SECOND = 35;

/** All that the host needs to know of a kind of machine. */
export interface BoardSpec<B extends Board = Board> {
  title: string;
  cpu: { hz: number; portMask: number };
  /** What a program may use. */
  ramBytes: number;
  /** The screen at power-on, and a pixel's height over its width there. Each picture carries its own. */
  screen: Size;
  pixelAspect: number;
  /** How many colours it can show at once. */
  colours: number;
  keys: readonly string[];
  create(options: BoardOptions): B;
}

export interface BoardOptions {
  /** The console's screen. */
  size?: Size;
  lcd?: LcdLook;
  onMistake?: MistakeListener;
}

export abstract class Board implements Stateful<unknown[]> {
  readonly clock: Clock;
  readonly bus: Bus;
  readonly mistakes: Mistakes;
  abstract readonly memory: MemoryMap;
  abstract readonly interrupt: InterruptLine;
  abstract readonly sound: SoundLine;

  constructor({ cpu }: BoardSpec, { onMistake }: BoardOptions) {
    this.clock = new Clock(cpu.hz);
    this.mistakes = new Mistakes(onMistake ?? (() => {}));
    this.bus = new Bus(this.clock, this.mistakes, cpu.portMask);
  }

  /** Presses or releases one of the spec's keys. */
  abstract setKey(key: string, down: boolean): void;

  /** What the screen shows now. It is the caller's to keep. */
  abstract picture(): Picture;

  /** Every device that has state. */
  protected abstract devices(): Stateful[];

  save(spare?: unknown[]): unknown[] {
    return saveAll(this.#parts(), spare);
  }

  restore(state: unknown[]): void {
    restoreAll(this.#parts(), state);
  }

  #parts(): Stateful[] {
    return [this.clock, this.mistakes, this.memory, ...this.devices()];
  }
}
