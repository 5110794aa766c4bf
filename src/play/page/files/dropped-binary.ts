// A real calculator or DOS program that is dropped on the page, with the files or the folder that it needs.

import { InputError } from "../../../common/errors.ts";
import { checkLimit, LIMITS } from "../../../common/limits.ts";
import { labelFileNames } from "../../../formats/labels.ts";
import { familyOf } from "../../../rom/binary.ts";
import { decodeRom } from "../../../rom/encoding.ts";
import { DEFAULT_TIMEOUT_SECONDS } from "../../../run/timeout.ts";
import { toBase64 } from "../base64.ts";
import type { Build } from "../content.ts";
import { element, find } from "../dom.ts";
import { startWorker } from "../player/guest-worker.ts";
import type { PackRequest, PackResult } from "../player/messages.ts";
import type { GivenFiles } from "./drop.ts";

/** A calculator's other files hold variables, which go with a program. */
const PROGRAM = /\.(com|exe|8[3x]p)$/i;

export const holdsBinary = (files: GivenFiles): boolean => [...files.keys()].some(familyOf);

/** Undefined if there are several programs, and the user picks none. */
export async function buildOfBinary(given: GivenFiles): Promise<Build | undefined> {
  const paths = [...given.keys()].sort();
  const programs = paths.filter((path) => PROGRAM.test(path));
  const chosen = programs.length > 1 ? await choose(programs) : (programs[0] ?? paths.find(familyOf));
  if (!chosen) return undefined;

  // A DOS program's folder is its drive. A calculator's takes the other calculator files there, and its labels.
  const folder = chosen.replace(/[^/]*$/, "");
  const labelFiles = labelFileNames(chosen, "ti", paths);
  const belongs = (path: string): boolean =>
    familyOf(chosen) === "dos" ||
    labelFiles.includes(path) ||
    (familyOf(path) === "ti" && !path.includes("/", folder.length));
  const own = [...given].filter(([path]) => path.startsWith(folder) && belongs(path));
  const bytes = own.reduce((sum, [, { size }]) => sum + size, 0);
  checkLimit("the program with its files", bytes, "bytes", LIMITS.fileBytes);
  const files = new Map<string, Uint8Array>();
  for (const [path, file] of own) files.set(path.slice(folder.length), new Uint8Array(await file.arrayBuffer()));

  const main = chosen.slice(folder.length);
  const rom = await packInWorker({ kind: "pack", main, files });
  return {
    id: `dropped-${encodeURIComponent(main.toLowerCase())}-${files.get(main)?.length}`,
    level: undefined,
    guestKind: "binary",
    rom: toBase64(rom),
    machines: decodeRom(rom).machines.map((id) => ({ id })),
    options: {},
    timeout: DEFAULT_TIMEOUT_SECONDS,
    input: undefined,
  };
}

function choose(programs: string[]): Promise<string> {
  const dialog = find<HTMLDialogElement>("#chooser");
  const buttons = programs.map((path) => Object.assign(element("button", "", path), { value: path }));
  find("div", dialog).replaceChildren(...buttons);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true }));
}

async function packInWorker(request: PackRequest): Promise<Uint8Array> {
  const worker = startWorker("binary");
  const result = await new Promise<PackResult>((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = ({ message }) => resolve({ error: message });
    worker.postMessage(request);
  });
  worker.terminate();
  if ("error" in result) throw new InputError(result.error);
  return result.rom;
}
