// Turns what went wrong inside a guest into a message with its frame, file and line.

import { decode } from "@jridgewell/sourcemap-codec";
import { Fault } from "../../machines/parts/fault.ts";
import { formatPlace, type Place, RetrocastError } from "../common/errors.ts";
import type { Code } from "../rom/rom.ts";
import { describe } from "./describe.ts";
import { GUEST_URL } from "./sandbox.ts";

/** Sources that come with retrocast are named from this. */
export const PACKAGE_PREFIX = "retrocast/";

const CALLERS_SHOWN = 2;

/** The guest threw, misused the hardware or hung. */
export class GuestFault extends RetrocastError {
  override readonly name = "GuestFault";
  readonly exitStatus = 3;
  readonly place: Place | undefined;

  /** `when` is such as `vga, frame 12`. `places` is the guest's stack, innermost first. */
  constructor(when: string, cause: string, places: Place[] = []) {
    const lines = places
      .slice(0, 1 + CALLERS_SHOWN)
      .map((place, depth) => `  ${depth ? "from" : "in"} ${formatPlace(place)}`);
    super([`${when}: ${cause}`, ...lines].join("\n"));
    this.place = places[0];
  }
}

/** `throwSite` stands in when what was thrown has no stack of its own. */
export function guestFault(code: Code, when: string, thrown: unknown, throwSite: Error | undefined): GuestFault {
  if (!(thrown instanceof Error))
    return new GuestFault(when, `threw ${describe(thrown)}`, guestPlaces(code, throwSite));
  const isPlain = thrown instanceof Fault || thrown.name === "Error";
  const cause = isPlain ? thrown.message || "threw an Error" : `${thrown.name}: ${thrown.message}`;
  return new GuestFault(when, cause, guestPlaces(code, thrown));
}

/** The guest's lines in a stack, innermost first, starting from the program's own if it called into a library. */
export function guestPlaces({ sources, mappings, folder = "" }: Code, site: Error | undefined): Place[] {
  const segmentsByLine = decode(mappings);
  const places: Place[] = [];
  for (const [, line, column] of String(site?.stack).matchAll(new RegExp(`${GUEST_URL}:(\\d+):(\\d+)`, "g"))) {
    // A stack counts from 1 and a source map from 0, and the sandbox adds a line at the top.
    const [, source, sourceLine] = segmentsByLine[+line - 2]?.findLast(([start]) => start < +column) ?? [];
    if (source === undefined || sourceLine === undefined) continue;
    const [place, last] = [{ file: sources[source], line: sourceLine + 1 }, places.at(-1)];
    if (last?.file !== place.file || last.line !== place.line) places.push(place);
  }
  const isOwn = ({ file }: Place): boolean => !file.startsWith(PACKAGE_PREFIX);
  return places
    .slice(Math.max(places.findIndex(isOwn), 0))
    .map((place) => (isOwn(place) ? { ...place, file: folder + place.file } : place));
}
