// The VGA card: its chips, its memory and its beam, wired together. It powers on in mode 13h.

import type { Port } from "../parts/bus.ts";
import type { Clock } from "../parts/clock.ts";
import type { Burst, MemoryDevice } from "../parts/memory-map.ts";
import { restoreAll, type Stateful, saveAll } from "../parts/state.ts";
import { AttributeController } from "./attribute.ts";
import { Beam, BLANKED, RETRACING } from "./beam.ts";
import { Crtc, LATCHED } from "./crtc.ts";
import { Dac } from "./dac.ts";
import { Display } from "./display.ts";
import { GRAPHICS } from "./graphics.ts";
import { type Layout, layoutOf, timingOf } from "./layout.ts";
import { MODE_13H } from "./modes.ts";
import type { View } from "./refresh.ts";
import { RegisterBank, type RegisterListener } from "./registers.ts";
import { COLOUR_PORTS, MAP_MASK, MISCELLANEOUS, SEQUENCER } from "./sequencer.ts";
import { VideoMemory } from "./video-memory.ts";

/** In input status 0: a colour monitor is attached. */
const MONITOR_SENSED = 0x10;

/** Hears what a program does to the card. */
export interface CardObserver {
  /** A register is about to change that acts on the picture at once. The display has caught up. */
  beforeDisplayChange(): void;
  /** A register has changed that steers reads and writes of video memory. */
  accessChanged(bank: RegisterBank, index: number): void;
  statusRead(status: number): void;
  attributeWritten(): void;
}

export class VgaCard implements MemoryDevice, Stateful<unknown[]> {
  observer: CardObserver | undefined;

  readonly #listener: RegisterListener = {
    beforeDisplayChange: (bank, index) => {
      this.#catchUp();
      if (bank !== this.crtc || !LATCHED.has(index)) this.observer?.beforeDisplayChange();
      this.#layout = undefined;
    },
    afterDisplayChange: (bank) => {
      if (bank !== this.attribute && this.beam.retime(timingOf(this))) this.display.due = 0;
    },
    afterChange: (bank, index) => {
      if (bank === this.crtc || bank === this.attribute) return;
      if (bank === this.sequencer && index === MAP_MASK) this.memory.applyMapMask();
      else this.memory.configure();
      this.observer?.accessChanged(bank, index);
    },
  };

  readonly sequencer = new RegisterBank("sequencer", SEQUENCER, MODE_13H.sequencer, this.#listener);
  readonly graphics = new RegisterBank("graphics", GRAPHICS, MODE_13H.graphics, this.#listener);
  readonly miscellaneous = new RegisterBank("miscellaneous", MISCELLANEOUS, [MODE_13H.miscellaneous], this.#listener);
  readonly crtc: Crtc = new Crtc(MODE_13H.crtc, this.#listener);
  readonly attribute: AttributeController = new AttributeController(MODE_13H.attribute, this.#listener);
  readonly dac = new Dac(() => {
    this.#catchUp();
    this.observer?.beforeDisplayChange();
  });
  readonly memory: VideoMemory = new VideoMemory({
    sequencer: this.sequencer.values,
    graphics: this.graphics.values,
    miscellaneous: this.miscellaneous.values,
  });
  readonly burst: Burst = { until: () => this.display.due, planes: this.memory };
  readonly beam: Beam;
  readonly display: Display;

  readonly #featureControl = new RegisterBank("feature", [["control", 0x0b, 0]], [0], this.#listener);
  readonly #clock: Clock;
  #layout: Layout | undefined;

  constructor(clock: Clock) {
    this.#clock = clock;
    this.beam = new Beam(clock, timingOf(this));
    this.display = new Display(this.beam, this.crtc, this.memory, () => this.view());
  }

  readonly attributeWrite: Port = {
    ...this.attribute.indexAndData,
    write: (value) => {
      this.observer?.attributeWritten();
      this.attribute.indexAndData.write(value);
    },
  };
  readonly attributeRead: Port = { ...this.attribute.data, write: undefined };
  /** Read, this is input status 0. */
  readonly miscellaneousWrite: Port = {
    ...this.miscellaneous.data,
    read: () => MONITOR_SENSED,
    explainRead: undefined,
  };
  readonly miscellaneousRead: Port = { ...this.miscellaneous.data, write: undefined };
  readonly featureRead: Port = { ...this.#featureControl.data, write: undefined };
  /** Written, this is feature control. */
  readonly status: Port = {
    ...this.#featureControl.data,
    read: () => {
      const status = this.beam.status();
      this.attribute.expectIndex();
      this.observer?.statusRead(status);
      return status;
    },
    steadyUntil: () => this.beam.statusUntil,
    explainRead: (value) => `beam ${value & RETRACING ? "in retrace" : value & BLANKED ? "blanked" : "drawing"}`,
  };

  /** Whether the CRTC and the status register stand in for a colour adapter's, or for a monochrome one's. */
  get usesColourPorts(): boolean {
    return (this.miscellaneous.values[0] & COLOUR_PORTS) !== 0;
  }

  view(): View {
    this.#layout ??= layoutOf(this);
    return { layout: this.#layout, colours: this.dac.colours() };
  }

  read(offset: number): number {
    return this.memory.read(offset);
  }

  write(offset: number, byte: number): void {
    this.#catchUp();
    this.memory.write(offset, byte);
  }

  save(spare?: unknown[]): unknown[] {
    return saveAll(this.#parts(), spare);
  }

  restore(states: unknown[]): void {
    restoreAll(this.#parts(), states);
    this.#layout = undefined;
  }

  #catchUp(): void {
    if (this.#clock.now >= this.display.due) this.display.catchUp();
  }

  #parts(): Stateful[] {
    const banks = [this.sequencer, this.graphics, this.miscellaneous, this.crtc, this.attribute, this.#featureControl];
    return [...banks, this.dac, this.memory, this.beam, this.display];
  }
}
