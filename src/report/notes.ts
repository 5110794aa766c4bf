import type { MachineId } from "../../machines/machine.ts";
import { formatPlace } from "../common/errors.ts";
import { frameName, type Note } from "../run/notes.ts";

/** A log, trace or mistake as one line. */
export function formatNote(machine: MachineId, note: Note): string {
  if (note.kind === "log") return `[${machine} ${note.frame}] ${note.text}`;
  if (note.kind === "trace") {
    const repeats = note.times > 1 ? `  (${note.times} times)` : "";
    return `${machine} frame ${note.frame} cycle ${String(note.cycle).padEnd(10)} ${note.text}${repeats}`;
  }
  return `${machine}, ${frameName(note.frame)}: ${note.place ? `${formatPlace(note.place)}: ` : ""}${note.text}`;
}
