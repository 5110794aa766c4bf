// Finds a script guest's own files and lines in a JavaScript stack.

import { decode, type SourceMapMappings } from "@jridgewell/sourcemap-codec";
import { Fault } from "../../../machines/parts/fault.ts";
import type { Place } from "../../common/errors.ts";
import { remember } from "../../common/memo.ts";
import type { Code } from "../../rom/rom.ts";
import { describe } from "./describe.ts";
import { GUEST_URL } from "./sandbox.ts";

/** Sources that come with retrocast are named from this. */
export const PACKAGE_PREFIX = "retrocast/";

const decoded = new WeakMap<Code, SourceMapMappings>();

/** `throwSite` stands in when what was thrown has no stack of its own. */
export function explainThrown(
  code: Code,
  thrown: unknown,
  throwSite: Error | undefined,
): { cause: string; places: Place[] } {
  if (!(thrown instanceof Error)) return { cause: `threw ${describe(thrown)}`, places: guestPlaces(code, throwSite) };
  const isPlain = thrown instanceof Fault || thrown.name === "Error";
  const cause = isPlain ? thrown.message || "threw an Error" : `${thrown.name}: ${thrown.message}`;
  return { cause, places: guestPlaces(code, thrown) };
}

/** The guest's lines in a stack, innermost first, starting from the program's own if it called into a library. */
export function guestPlaces(code: Code, site: Error | undefined): Place[] {
  const segmentsByLine = remember(decoded, code, () => decode(code.mappings));
  const places: Place[] = [];
  for (const [, line, column] of String(site?.stack).matchAll(new RegExp(`${GUEST_URL}:(\\d+):(\\d+)`, "g"))) {
    // A stack counts from 1 and a source map from 0, and the sandbox adds a line at the top.
    const [, source, sourceLine] = segmentsByLine[+line - 2]?.findLast(([start]) => start < +column) ?? [];
    if (source === undefined || sourceLine === undefined) continue;
    const [place, last] = [sourcePlace(code, source, sourceLine + 1), places.at(-1)];
    if (last?.file !== place.file || last.line !== place.line) places.push(place);
  }
  return places.slice(
    Math.max(
      places.findIndex(({ file }) => !isLibrary(file)),
      0,
    ),
  );
}

export function sourcePlace({ sources, folder = "" }: Code, source: number, line: number): Place {
  return { file: isLibrary(sources[source]) ? sources[source] : folder + sources[source], line };
}

const isLibrary = (file: string): boolean => file.startsWith(PACKAGE_PREFIX);
