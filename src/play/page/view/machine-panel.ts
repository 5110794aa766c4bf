// One machine on the page: its screen in its case, and under it its time a frame, the disks and the mistakes.

import { MACHINES } from "../../../../machines/index.ts";
import type { MachineId } from "../../../../machines/machine.ts";
import type { Picture, Size } from "../../../../machines/parts/picture.ts";
import { counted, frameRate, megahertz, milliseconds } from "../../../report/format.ts";
import { formatNote } from "../../../report/notes.ts";
import type { Frame } from "../../../run/session.ts";
import { refreshAt } from "../../../run/speed.ts";
import { element, find, setText } from "../dom.ts";
import type { StoredDisks } from "../files/stored-disks.ts";
import type { PicturedFrame, RemoteGuest } from "../player/remote-guest.ts";
import { calculatorKeypad, pcKeyboard } from "./drawn-keys.ts";
import { imageDataOf, shapeOf } from "./pictures.ts";
import { Plot } from "./plot.ts";

export type CaseKind = "monitor" | "calculator" | "terminal";

const CASES: Record<MachineId, CaseKind> = {
  vga: "monitor",
  ti83: "calculator",
  ti83plus: "calculator",
  console: "terminal",
};

const DISK_ADVICE = "Erase the disk to start afresh. It is only set aside, and Restore brings it back.";

/** A binary's frame always lasts one tick, so its figure is the part of that in which the CPU was not idle. */
function figuresOf({ machine, cycles, cost, exit, beganAtMark }: Frame, isBinary: boolean) {
  const { hz } = MACHINES[machine].cpu;
  if (exit !== undefined) return { time: "Exited", caption: `with code ${exit}`, rate: "" };
  if (beganAtMark) return { time: milliseconds(cycles, hz), caption: "measured", rate: frameRate(cycles, hz) };
  if (isBinary) return { time: milliseconds(cycles - cost.waiting, hz), caption: "busy in this tick", rate: "" };
  const rate = cycles > 0 ? frameRate(cycles, hz) : "";
  return { time: milliseconds(cycles, hz), caption: "a frame, code estimated from samples", rate };
}

export class MachinePanel {
  readonly machine: MachineId;
  readonly kind: CaseKind;
  readonly root = find<HTMLTemplateElement>("#machine").content.children[0].cloneNode(true) as HTMLElement;
  /** The width of the screen over its height. A monitor keeps its shape, whatever the mode. */
  readonly shape: number;
  /** The pixels across the screen at boot. */
  readonly columns: number;
  shown: PicturedFrame | undefined;
  readonly #canvas = document.createElement("canvas");
  readonly #plot: Plot;
  #across = 0;
  #drawn: Picture | undefined;
  /** Why the program cannot run on this machine at all. */
  #problem: string | undefined;

  constructor(machine: MachineId, size: Size) {
    const { title, cpu, pixelAspect } = MACHINES[machine];
    this.machine = machine;
    this.kind = CASES[machine];
    this.shape = shapeOf({ ...size, pixelAspect });
    this.columns = size.width;
    Object.assign(this.root.dataset, { machine, case: this.kind });
    this.root.ariaLabel = title;
    Object.assign(this.#canvas, { role: "img", ariaLabel: `The screen of the ${title}` });
    this.#resize(size);
    this.#part(".glass").prepend(this.#canvas);
    if (this.kind === "calculator") this.#part(".case").append(calculatorKeypad());
    this.#part(".every-key").append(this.kind === "calculator" ? calculatorKeypad() : pcKeyboard(machine));
    setText(this.#part(".model"), title);
    this.#part(".readout").dataset.title = title;
    this.#plot = new Plot(this.#part(".readout"), cpu.hz);
  }

  /** The room that the case takes round the screen. */
  get casing(): Size {
    const [outer, inner] = [this.#part(".case"), this.#part(".glass")];
    return { width: outer.offsetWidth - inner.offsetWidth, height: outer.offsetHeight - inner.offsetHeight };
  }

  /** Sets the screen's width, in CSS pixels. */
  setWidth(width: number): void {
    this.#across = width;
    this.#resize(this.#canvas);
    this.root.style.setProperty("--across", `${width}px`);
    this.root.style.setProperty("--down", `${width / this.shape}px`);
  }

  /** Keeps the picture, so that a reload does not flash. */
  reset(problem: string | undefined): void {
    this.#problem = problem;
    this.#showFault(problem);
  }

  showPicture(pictured: PicturedFrame | undefined): void {
    if (pictured === this.shown) return;
    // A picture that stands still costs the browser nothing.
    const isStill = this.#drawn === this.shown?.picture && pictured?.hash === this.shown?.hash;
    this.shown = pictured;
    if (isStill) this.#drawn = pictured?.picture;
    else if (pictured) this.#draw(pictured.picture);
    else {
      this.#canvas.getContext("2d")?.reset();
      this.#drawn = undefined;
    }
    this.#canvas.dataset.frame = `${pictured?.frame.number ?? 0}`;
  }

  showReadout(guest: RemoteGuest | undefined, target: number): void {
    const failure = guest?.failureBy(target);
    this.#showFault(
      failure?.isDiskRefused ? `${failure.message}\n\n${DISK_ADVICE}` : (failure?.message ?? this.#problem),
    );
    const mistakes = (guest?.mistakes.between(0, target) ?? []).flat().map((note) => formatNote(this.machine, note));
    const list = this.#part(".mistakes");
    if (list.textContent !== mistakes.join(""))
      list.replaceChildren(...mistakes.map((text) => element("li", "", text)));

    if (!guest || !this.shown) return;
    const { frame, hash, inspection } = this.shown;
    const figures = figuresOf(frame, inspection !== undefined);
    for (const [part, text] of Object.entries(figures)) setText(this.#part(`.${part}`), text);
    setText(this.#part(".ram"), `RAM ${(frame.ram / 1024).toFixed(1)} KB`);
    setText(this.#part(".hash"), hash);
    this.#plot.draw(guest.costs, frame.number);
  }

  /** `progress` is the share of the shown frame that has passed. */
  showRefresh(progress: number): void {
    if (this.shown) this.#draw((refreshAt(this.shown.frame.refreshes, progress) ?? this.shown).picture);
  }

  showDisks(storage: StoredDisks): void {
    const disks = storage.list();
    const [current, aside] = [disks.find(({ isCurrent }) => isCurrent), disks.filter(({ isCurrent }) => !isCurrent)];
    setText(this.#part(".disk-size"), current ? `Disk ${counted(current.bytes, "byte")}` : "Disk blank");
    setText(this.#part(".disk-problem"), storage.problem ?? "");
    this.#part("[data-action=download-disk]").hidden = !current;
    this.#part("[data-action=erase-disk]").hidden = !current;
    this.#part(".aside").hidden = aside.length === 0;
    const select = find<HTMLSelectElement>("select", this.root);
    // A list that has not changed keeps the user's choice.
    if ([...select.options].map(({ value }) => value).join() === aside.map(({ name }) => name).join()) return;
    const when = (time?: number): string => (time ? new Date(time).toLocaleString() : "earlier");
    select.replaceChildren(
      ...aside.map(({ name, bytes, savedAt }) => new Option(`${when(savedAt)}, ${counted(bytes, "byte")}`, name)),
    );
  }

  #draw(picture: Picture): void {
    if (picture === this.#drawn) return;
    this.#drawn = picture;
    this.#resize(picture);
    this.#canvas.getContext("2d")?.putImageData(imageDataOf(picture), 0, 0);
  }

  #resize({ width, height }: Size): void {
    if (this.#canvas.width !== width || this.#canvas.height !== height) Object.assign(this.#canvas, { width, height });
    this.#canvas.classList.toggle("shrunk", width > this.#across * devicePixelRatio);
    setText(this.#part(".rating"), `${width}×${height} · ${megahertz(MACHINES[this.machine].cpu.hz)}`);
  }

  #showFault(text: string | undefined): void {
    setText(this.#part(".fault"), text ?? "");
    this.root.classList.toggle("faulted", text !== undefined);
  }

  #part(selector: string): HTMLElement {
    return find(selector, this.root);
  }
}
