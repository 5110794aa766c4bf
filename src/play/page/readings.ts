// What the guests say: their probes side by side, and their log.

import type { MachineId } from "../../../machines/machine.ts";
import { probeReading } from "../../report/format.ts";
import { formatNote } from "../../report/notes.ts";
import type { Note } from "../../run/notes.ts";
import { element, find } from "./dom.ts";
import type { Station } from "./station.ts";

const MOST_PROBES = 100;
const MOST_LINES = 200;
const LONGEST_LINE = 2000;

let shownProbes = "";

/** A probe on which machines at one frame disagree is marked, as `retrocast compare` would report it. */
export function drawProbes(stations: Station[]): void {
  const frames = stations.flatMap(({ frame }) => frame ?? []);
  const latest = Math.max(...frames.map(({ number }) => number));
  const inStep = frames.filter(({ number }) => number === latest);
  const names = [...new Set(inStep.flatMap(({ probes }) => Object.keys(probes)))].slice(0, MOST_PROBES);
  const head = ["", ...inStep.map(({ machine }) => machine)];
  const rows = names.map((name) => ({
    name,
    values: inStep.map(({ probes }) => (Object.hasOwn(probes, name) ? probes[name] : undefined)),
  }));
  const reading = JSON.stringify([head, rows]);
  if (reading === shownProbes) return;
  shownProbes = reading;

  const lines = rows.map(({ name, values }) => {
    const cells = values.map((value) => element("td", "", value === undefined ? "not set" : probeReading(value)));
    return element("tr", new Set(values).size > 1 ? "differs" : "", element("td", "", name), ...cells);
  });
  const heading = element("tr", "", ...head.map((text) => element("th", "", text)));
  find("#probes").replaceChildren(...(lines.length > 0 ? [heading, ...lines] : []));
}

export class Log {
  readonly #list = find("#log");
  #pending: string[] = [];

  add(machine: MachineId, notes: Note[]): void {
    const lines = notes.filter(({ kind }) => kind === "log").map((note) => formatNote(machine, note));
    if (lines.length > 0) this.#pending = [...this.#pending, ...lines].slice(-MOST_LINES);
  }

  clear(): void {
    this.#pending = [];
    this.#list.replaceChildren();
  }

  /** Follows the end, unless the reader has scrolled back. */
  draw(): void {
    if (this.#pending.length === 0) return;
    const list = this.#list;
    const isAtEnd = list.scrollHeight - list.scrollTop - list.clientHeight < 8;
    list.append(...this.#pending.splice(0).map((line) => element("li", "", line.slice(0, LONGEST_LINE))));
    while (list.children.length > MOST_LINES) list.children[0].remove();
    if (isAtEnd) list.scrollTop = list.scrollHeight;
  }
}
