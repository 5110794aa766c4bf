// All that the page shows of a player.

import { screenOf } from "../../../machines/index.ts";
import type { MachineId } from "../../../machines/machine.ts";
import { printable } from "../../common/text.ts";
import type { RomHeader } from "../../rom/rom.ts";
import type { Build } from "./content.ts";
import { find, setText } from "./dom.ts";
import { drawKeyMap, lightKeys } from "./keys.ts";
import type { Player } from "./player.ts";
import { drawProbes, Log } from "./readings.ts";
import { Station } from "./station.ts";
import type { Report } from "./worker.ts";

/** How a row's width is divided. */
const SHARES = { ti83: 10, console: 11, vga: 13 };

export class View {
  stations: Station[] = [];
  readonly #log = new Log();
  #layout = "";

  constructor() {
    drawKeyMap();
    addEventListener("resize", () => this.#fit());
  }

  showProgram({ name, about, demo }: RomHeader, { level, input }: Build): void {
    document.title = printable(`${name} · retrocast`);
    setText(find("#name"), name);
    setText(find("#level"), level ?? "");
    setText(find("#about"), about);
    find("[data-action=demo]").hidden = demo === undefined;
    find("[data-action=input]").hidden = input === undefined;
  }

  showError(text: string): void {
    setText(find("#error"), text);
  }

  reset({ machines, options }: Build): void {
    const sizeOf = (id: MachineId) => screenOf(id, options.size);
    const layout = JSON.stringify(machines.map(({ id }) => [id, sizeOf(id)]));
    if (layout !== this.#layout) {
      this.#layout = layout;
      this.stations = machines.map(({ id }) => new Station(id, sizeOf(id)));
      find("#stations").replaceChildren(...this.stations.map(({ root }) => root));
      this.#fit();
    }
    for (const [index, { problem }] of machines.entries()) this.stations[index].reset(problem);
    this.#log.clear();
  }

  report(machine: MachineId, report: Report): void {
    this.stations.find((station) => station.machine === machine)?.take(report);
    this.#log.add(machine, report.notes);
  }

  update(player: Player): void {
    document.body.dataset.state = player.state;
    setText(find("#state"), player.state);
    setText(find("#frame"), `${player.frame}`);
    setText(find("[data-action=pause]"), player.isPaused ? "Resume" : "Pause");
    for (const station of this.stations) station.showDisk(player.diskOf(station.machine));
    lightKeys(player.held);
    drawProbes(this.stations);
    this.#log.draw();
  }

  #fit(): void {
    const row = find("#stations");
    const { columnGap, display } = getComputedStyle(row);
    if (display !== "grid") {
      for (const station of this.stations) station.fit(row.clientWidth);
      return;
    }
    // What one machine leaves over, by keeping to whole pixels, goes to the next.
    const queue = this.stations.toSorted((a, b) => SHARES[a.machine] - SHARES[b.machine]);
    let room = row.clientWidth - Number.parseFloat(columnGap) * (queue.length - 1);
    let shares = queue.reduce((sum, { machine }) => sum + SHARES[machine], 0);
    for (const station of queue) {
      room -= station.fit((room * SHARES[station.machine]) / shares);
      shares -= SHARES[station.machine];
    }
  }
}
