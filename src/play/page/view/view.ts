// All that the page shows of a player.

import { screenOf } from "../../../../machines/index.ts";
import type { MachineId } from "../../../../machines/machine.ts";
import { FRAMES_PER_SECOND } from "../../../../machines/parts/board.ts";
import { printable } from "../../../common/text.ts";
import type { Inspection } from "../../../guests/guest.ts";
import type { RomHeader } from "../../../rom/rom.ts";
import type { Build } from "../content.ts";
import { find, setText } from "../dom.ts";
import type { StoredDisks } from "../files/stored-disks.ts";
import type { Player, State } from "../player/player.ts";
import type { RemoteGuest } from "../player/remote-guest.ts";
import { drawKeyMap, drawPad, lightKeys } from "./drawn-keys.ts";
import { drawInspection } from "./inspector.ts";
import { fitScreens } from "./layout.ts";
import { MachinePanel } from "./machine-panel.ts";
import { drawProbes, Log } from "./readings.ts";

/** While a program plays, text and plots are redrawn this often. Laying them out costs more than most frames do. */
const READOUT_MS = 100;

export class View {
  panels: MachinePanel[] = [];
  readonly #storageOf: (machine: MachineId) => StoredDisks;
  readonly #log = new Log();
  #layout = "";
  /** What the screens show, until the readouts have caught up with it. */
  #unread: { guests: RemoteGuest[]; target: number } | undefined;
  #readoutTimer: number | undefined;
  #lastFrame = 0;
  #inspection: Inspection | undefined;

  constructor(storageOf: (machine: MachineId) => StoredDisks) {
    this.#storageOf = storageOf;
    drawKeyMap();
    drawPad();
    addEventListener("resize", () => this.#fit());
  }

  get machines(): MachineId[] {
    return this.panels.map(({ machine }) => machine);
  }

  showProgram({ name, about, demo, binary }: RomHeader, { level, input }: Build): void {
    document.title = printable(`${name} · retrocast`);
    document.body.classList.toggle("binary", binary !== undefined);
    setText(find("#name"), name);
    setText(find("#level"), level ?? "");
    setText(find("#about"), about);
    find("[data-action=demo]").hidden = demo === undefined;
    find("[data-action=input]").hidden = input === undefined;
    this.#fit();
  }

  showError(text = ""): void {
    this.#showNotice("#error", text);
  }

  showServer(isServing: boolean): void {
    setText(find("#link"), isServing ? "Reloads when you save." : "");
    this.#showNotice("#server", isServing ? "" : "The server has gone: saves will not reload.");
  }

  showDisks(): void {
    for (const panel of this.panels) panel.showDisks(this.#storageOf(panel.machine));
    const problem = this.machines.map((machine) => this.#storageOf(machine).problem).find(Boolean);
    this.#showNotice("#storage", problem ?? "");
  }

  reset({ machines, options }: Build): void {
    const sizeOf = (id: MachineId) => screenOf(id, options.size);
    const layout = JSON.stringify(machines.map(({ id }) => [id, sizeOf(id)]));
    if (layout !== this.#layout) {
      this.#layout = layout;
      this.panels = machines.map(({ id }) => new MachinePanel(id, sizeOf(id)));
      find("#machines").replaceChildren(...this.panels.map(({ root }) => root));
      this.#fit();
    }
    for (const [index, { problem }] of machines.entries()) this.panels[index].reset(problem);
    this.showDisks();
    this.#log.clear();
    [this.#unread, this.#inspection] = [undefined, undefined];
  }

  show(guests: RemoteGuest[], target: number): void {
    for (const panel of this.panels) panel.showPicture(guestOf(panel, guests)?.frameAt(target));
    this.#unread = { guests, target };
    this.#inspection = guests[0].failureBy(target)?.inspection ?? guests[0].frameAt(target)?.inspection;
  }

  /** A machine that stopped at an earlier frame keeps its picture. */
  showRefreshes(frame: number, progress: number): void {
    for (const panel of this.panels) if (panel.shown?.frame.number === frame) panel.showRefresh(progress);
  }

  update(player: Player): void {
    const { state, frame, keys, run } = player;
    if (player.isReplay && frame > 0 && state === "replaying") lightKeys(run.timeline.keysAt(frame), []);
    else lightKeys(keys.down, player.isPaused ? keys.pending : []);

    const isPlayingOn =
      isPlaying(state) && state === document.body.dataset.state && frame > Math.max(this.#lastFrame, 1);
    this.#lastFrame = frame;
    if (isPlayingOn) this.#readoutTimer ??= window.setTimeout(() => this.#drawReadouts(player), READOUT_MS);
    else this.#drawReadouts(player);
  }

  #drawReadouts(player: Player): void {
    clearTimeout(this.#readoutTimer);
    this.#readoutTimer = undefined;
    if (this.#unread) {
      const { guests, target } = this.#unread;
      this.#unread = undefined;
      // The log measures itself, which is quick only before anything else has changed.
      this.#log.draw(guests, target);
      for (const panel of this.panels) panel.showReadout(guestOf(panel, guests), target);
      drawProbes(this.panels.flatMap(({ shown }) => shown?.frame ?? []));
    }
    const { state, run } = player;
    document.body.dataset.state = state;
    setText(find("#state"), state === "replay ended" ? "replay ended: press a key" : state);
    setText(find("[data-action=pause]"), player.isPaused ? "Resume" : "Pause");
    const { speed, isHeard } = player.playback.viewing;
    find("[data-action=mute]").ariaPressed = `${!isHeard}`;
    find("[data-action=speed]").ariaPressed = `${speed === "real"}`;
    for (const { root, machine } of this.panels) find(".unstored", root).hidden = !run.unstored.has(machine);
    drawTimeline(player);
    drawInspection(isPlaying(state) ? undefined : this.#inspection);
  }

  /** Notices stay at the top of the window, so on a phone they take room from the screens. */
  #showNotice(selector: string, text: string): void {
    if (find(selector).textContent === printable(text)) return;
    setText(find(selector), text);
    this.#fit();
  }

  #fit(): void {
    if (this.panels.length > 0) fitScreens(this.panels, find("#machines"));
  }
}

const isPlaying = (state: State): boolean => state === "running" || state === "replaying";
const guestOf = (panel: MachinePanel, guests: RemoteGuest[]) => guests.find(({ machine }) => machine === panel.machine);

/** `1:05` */
function clockTime(frames: number): string {
  const seconds = Math.floor(frames / FRAMES_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function drawTimeline({ state, frame, target, progress, isReplay, run }: Player): void {
  const { length } = run.timeline;
  const isCatchingUp = state === "catching up";
  const hasEnd = isReplay || target < length;
  setText(find("#frame"), `${frame}`);
  setText(find("#length"), hasEnd ? `of ${length}` : "");
  setText(find("#time"), hasEnd ? `${clockTime(frame)} / ${clockTime(length)}` : clockTime(frame));
  const scrubber = find<HTMLInputElement>("#scrubber");
  Object.assign(scrubber, { max: Math.max(1, length), value: isCatchingUp ? target : frame });
  scrubber.style.setProperty("--played", `${(isCatchingUp ? progress : frame) / Math.max(1, length)}`);
}
