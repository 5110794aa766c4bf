// Files that leave the page and enter it: recordings, disks and pictures.

import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import { MACHINE_IDS } from "../../../machines/index.ts";
import type { MachineId } from "../../../machines/machine.ts";
import { InputError } from "../../common/errors.ts";
import { checkLimit, LIMITS } from "../../common/limits.ts";
import { InputScript } from "../../run/script.ts";
import type { Disks, Player } from "./player.ts";

/** Long enough for any browser to have read the file. */
const DOWNLOAD_MS = 60_000;

export function download(name: string, contents: Blob | Uint8Array | string): void {
  const href = URL.createObjectURL(contents instanceof Blob ? contents : new Blob([contents as BlobPart]));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

export const diskFile = (stem: string, machine: MachineId): string => `${stem}.${machine}.disk`;

/** A run that began from a save repeats only with that save, so it comes too. */
export function downloadRecording(program: string, { input, firstDisks }: Player): void {
  const stem = `${program.replace(/[^\p{L}\p{N}_-]+/gu, "_")}-recording`;
  const disks = [...firstDisks].filter((entry): entry is [MachineId, Uint8Array] => entry[1] !== undefined);
  const advice = disks.map(([machine]) => `# On ${machine}, replay with a copy of --disk ${diskFile(stem, machine)}\n`);
  download(`${stem}.txt`, advice.join("") + input.recording.text());
  for (const [machine, contents] of disks) download(diskFile(stem, machine), contents);
}

/** One input script, and any disks that were downloaded with it. */
export async function readRecording(files: File[]): Promise<{ script: InputScript; disks: Disks }> {
  const scripts: InputScript[] = [];
  const disks: Disks = new Map();
  for (const file of files) {
    checkLimit("the file", file.size, "bytes", LIMITS.fileBytes, { file: file.name });
    const bytes = new Uint8Array(await file.arrayBuffer());
    // A browser numbers a second download of one name: `game.vga (1).disk`.
    const machine = MACHINE_IDS.find((id) => new RegExp(`\\.${id}[^.]*\\.disk$`, "i").test(file.name));
    if (machine) disks.set(machine, bytes);
    else scripts.push(new InputScript(legacyHookDecode(bytes, "utf-8"), file.name));
  }
  if (scripts.length !== 1) throw new InputError("pick one input script, and with it any disks that it began from");
  return { script: scripts[0], disks };
}
