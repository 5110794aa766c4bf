// One machine on the page: its screen in its case, and under it the device time, the disk and the mistakes.

import { MACHINES } from "../../../machines/index.ts";
import type { MachineId } from "../../../machines/machine.ts";
import type { Size } from "../../../machines/parts/picture.ts";
import { counted, megahertz, milliseconds, rateCap } from "../../report/format.ts";
import { formatNote } from "../../report/notes.ts";
import { isMistake } from "../../run/notes.ts";
import type { Frame } from "../../run/session.ts";
import { element, find, setText } from "./dom.ts";
import { calculatorKeypad } from "./keys.ts";
import { imageDataOf } from "./pictures.ts";
import { Plot } from "./plot.ts";
import type { StoredDisk } from "./stored-disk.ts";
import type { Report, Still } from "./worker.ts";

/** The most of the window's height that a screen may take. The calculator needs room for its keys. */
const TALLEST = { vga: 0.68, ti83: 0.36, console: 0.68 };
/** A whole number of device pixels to a pixel is worth a screen this much smaller than its room. */
const LEAST_FILL = 0.72;

const DISK_ADVICE = "Erase the disk to start afresh. It is only set aside, and Restore brings it back.";

export class Station {
  readonly machine: MachineId;
  readonly root = find<HTMLTemplateElement>("#station").content.children[0].cloneNode(true) as HTMLElement;
  /** The last frame, and the last picture. */
  frame: Frame | undefined;
  still: (Still & { frame: number }) | undefined;
  readonly #canvas = document.createElement("canvas");
  readonly #plot: Plot;

  constructor(machine: MachineId, { width, height }: Size) {
    const { title, cpu } = MACHINES[machine];
    this.machine = machine;
    this.root.dataset.machine = machine;
    this.root.ariaLabel = title;
    Object.assign(this.#canvas, { width, height, role: "img", ariaLabel: `The screen of the ${title}` });
    this.#part(".glass").prepend(this.#canvas);
    if (machine === "ti83") this.#part(".case").append(calculatorKeypad());
    setText(this.#part(".model"), title);
    setText(this.#part(".rating"), `${width}×${height} · ${megahertz(cpu.hz)}`);
    this.#plot = new Plot(this.#part(".readout"), cpu.hz);
  }

  /** Keeps the picture, so that a reload does not flash. */
  reset(problem: string | undefined): void {
    this.frame = undefined;
    this.#plot.clear();
    this.#part(".mistakes").replaceChildren();
    this.#showFault(problem);
  }

  take({ frame, still, notes, fault }: Report): void {
    for (const mistake of notes.filter(isMistake)) {
      this.#part(".mistakes").append(element("li", "", formatNote(this.machine, mistake)));
    }
    if (fault) this.#showFault(fault.isDiskRefused ? `${fault.message}\n\n${DISK_ADVICE}` : fault.message);
    if (!frame) return;
    this.frame = frame;
    this.#plot.add(frame.cost);
    if (!still) return;
    this.still = { ...still, frame: frame.number };
    this.#canvas.getContext("2d")?.putImageData(imageDataOf(still.picture), 0, 0);

    const { hz } = MACHINES[this.machine].cpu;
    setText(this.#part(".time"), `≥ ${milliseconds(frame.cycles, hz)}`);
    setText(this.#part(".rate"), frame.cycles > 0 ? `≤ ${rateCap(frame.cycles, hz)}` : "");
    setText(this.#part(".ram"), `RAM ${(frame.ram / 1024).toFixed(1)} KB`);
    setText(this.#part(".hash"), still.hash);
    this.#plot.draw();
  }

  showDisk({ contents, aside, problem }: StoredDisk): void {
    this.#part(".disk").hidden = !contents && !aside;
    setText(this.#part(".disk-size"), contents ? `Disk ${counted(contents.length, "byte")}` : "Disk blank");
    setText(this.#part(".disk-problem"), problem ?? "");
    this.#part("[data-action=download-disk]").hidden = !contents;
    this.#part("[data-action=erase-disk]").hidden = !contents;
    this.#part("[data-action=restore-disk]").hidden = !aside;
  }

  /** Sizes the screen, in its true shape, so that the case is no wider than `available`. Returns the width taken. */
  fit(available: number): number {
    const { width, height } = this.#canvas;
    const shape = width / (height * MACHINES[this.machine].pixelAspect);
    const casing = this.#part(".case").offsetWidth - this.#part(".glass").offsetWidth;
    const room = Math.min(available - casing, innerHeight * TALLEST[this.machine] * shape);
    const step = width / devicePixelRatio;
    const whole = Math.floor(room / step) * step;
    const across = whole >= room * LEAST_FILL ? whole : Math.floor(room);
    this.root.style.setProperty("--across", `${across}px`);
    this.root.style.setProperty("--down", `${across / shape}px`);
    return this.root.offsetWidth;
  }

  #showFault(text: string | undefined): void {
    setText(this.#part(".fault"), text ?? "");
    this.root.classList.toggle("faulted", text !== undefined);
  }

  #part(selector: string): HTMLElement {
    return find(selector, this.root);
  }
}
