// Reading all the variables out of the calculator.

import { TYPE, type Variable } from "../../link-file/variable.ts";
import { RAM_START } from "../layout.ts";
import type { Os } from "../os.ts";
import { dataInFlash, dataOf, isInArchive } from "./archive.ts";
import { dataLength, type Entry, entries, keyOf, lengthInRam, NAME_BYTES } from "./vat.ts";

const TYPES: number[] = Object.values(TYPE);

function isSound(os: Os, entry: Entry): boolean {
  const { type, name, page, data } = entry;
  if (!TYPES.includes(type) || name.length === 0 || name.length > NAME_BYTES) return false;
  if (page !== 0) return isInArchive(os, entry);
  return data >= RAM_START && data + lengthInRam(os, entry) <= os.readWord(os.ram.tempMem);
}

/** Gives nothing while the VAT makes no sense, as after a crash, so that what was saved earlier is not lost. */
export function readVariables(os: Os, exceptKey?: string): Variable[] | undefined {
  const all = [...entries(os)];
  const last = all.at(-1);
  const end = last ? last.address - last.length : os.ram.symTable;
  if (end !== os.readWord(os.ram.pTemp) || !all.every((entry) => isSound(os, entry))) return undefined;
  const variables = all
    .filter((entry) => keyOf(entry) !== exceptKey)
    .map((entry) => ({
      type: entry.type,
      name: entry.name,
      data: dataOf(os, entry),
      archived: entry.page !== 0,
    }));
  return variables.every(({ type, data }) => data.length === dataLength(type, data)) ? variables : undefined;
}

/** Remembers the bytes that `readVariables` has just used. Comparing them is quicker than reading, and makes no garbage. */
export class VariableWatch {
  readonly #os: Os;
  readonly #inRam: { address: number; bytes: Uint8Array }[];
  readonly #inFlash: { live: Uint8Array; bytes: Uint8Array }[];

  constructor(os: Os, exceptKey?: string) {
    const { pTemp, progPtr, symTable } = os.ram;
    const vatEnd = os.readWord(pTemp);
    const range = (address: number, length: number) => ({ address, bytes: os.readBytes(address, length) });
    const watched = [...entries(os)].filter((entry) => keyOf(entry) !== exceptKey);
    this.#os = os;
    this.#inRam = [
      ...[range(pTemp, 2), range(progPtr, 2), range(vatEnd + 1, symTable - vatEnd)],
      ...watched.filter(({ page }) => page === 0).map((entry) => range(entry.data, lengthInRam(os, entry))),
    ];
    this.#inFlash = watched
      .filter(({ page }) => page !== 0)
      .map((entry) => ({ live: dataInFlash(os, entry), bytes: dataOf(os, entry) }));
  }

  get hasChanged(): boolean {
    for (const { address, bytes } of this.#inRam)
      for (let at = 0; at < bytes.length; at++) if (this.#os.read(address + at) !== bytes[at]) return true;
    for (const { live, bytes } of this.#inFlash)
      for (let at = 0; at < bytes.length; at++) if (live[at] !== bytes[at]) return true;
    return false;
  }
}
