// The TI-83 Plus's archive: variables in flash, end to end across pages. Each has a mark, a length word and a copy of
// its VAT entry before its data. Source: the TI-83 Plus Developer Guide.

import { FLASH_PAGES, PAGE_BYTES } from "../../../ti83/paging.ts";
import { type Variable, wordAt } from "../../link-file/variable.ts";
import { OsError } from "../errors.ts";
import { WINDOW_START } from "../layout.ts";
import type { Os } from "../os.ts";
import {
  allocate,
  dataLength,
  deleteMemory,
  type Entry,
  entries,
  entryBytes,
  lengthInRam,
  needRam,
  pointEntryAt,
  removeEntry,
} from "./vat.ts";

const START = 0x08 * PAGE_BYTES;
export const ARCHIVE_BYTES = 10 * PAGE_BYTES;
const [ERASED, IN_USE, DELETED] = [0xff, 0xfc, 0xf0];
/** The mark and the length word. */
const PREFIX_BYTES = 3;
/** An estimate: flash is slow to write. */
const WRITE_CYCLES_PER_BYTE = 200;

/** A place in flash, as one number. An address past the window runs on into the next page. */
export const flashOffset = (page: number, address: number): number => page * PAGE_BYTES + address - WINDOW_START;
export const pageOf = (offset: number): number => Math.floor(offset / PAGE_BYTES);
export const addressOf = (offset: number): number => WINDOW_START + (offset % PAGE_BYTES);

const flashOf = (os: Os): Uint8Array => os.board.memory.bytes.subarray(0, FLASH_PAGES * PAGE_BYTES);

export const readFlash = (os: Os, offset: number): number => flashOf(os)[offset] ?? ERASED;

function firstFree(os: Os): number {
  const flash = flashOf(os);
  let offset = START;
  while (offset < START + ARCHIVE_BYTES && flash[offset] !== ERASED) offset += PREFIX_BYTES + wordAt(flash, offset + 1);
  return offset;
}

/** An archived variable's data, where it lies. */
export function dataInFlash(os: Os, entry: Entry): Uint8Array {
  const start = flashOffset(entry.page, entry.data) + PREFIX_BYTES + entryBytes(os, entry, 0).length;
  const rest = flashOf(os).subarray(start);
  return rest.subarray(0, dataLength(entry.type, rest));
}

/** A variable's data, from RAM or from the archive. */
export function dataOf(os: Os, entry: Entry): Uint8Array {
  return entry.page === 0 ? os.readBytes(entry.data, lengthInRam(os, entry)) : dataInFlash(os, entry).slice();
}

/** Returns where it went, or nothing if there is no room after the last variable. */
function append(os: Os, variable: Omit<Variable, "archived">): number | undefined {
  const offset = firstFree(os);
  const header = entryBytes(os, variable, addressOf(offset), pageOf(offset));
  const length = header.length + variable.data.length;
  if (length > 0xffff || offset + PREFIX_BYTES + length > START + ARCHIVE_BYTES) return undefined;
  flashOf(os).set([IN_USE, length & 0xff, length >> 8, ...header], offset);
  flashOf(os).set(variable.data, offset + PREFIX_BYTES + header.length);
  os.spend(length * WRITE_CYCLES_PER_BYTE);
  return offset;
}

function collectGarbage(os: Os): void {
  const kept = [...entries(os)].filter(({ page }) => page !== 0).map((entry) => ({ entry, data: dataOf(os, entry) }));
  flashOf(os).fill(ERASED, START, START + ARCHIVE_BYTES);
  for (const { entry, data } of kept) {
    const offset = append(os, { ...entry, data }) ?? START;
    pointEntryAt(os, entry, addressOf(offset), pageOf(offset));
  }
}

/** Returns its offset in flash. */
export function writeToArchive(os: Os, variable: Omit<Variable, "archived">): number {
  let offset = append(os, variable);
  if (offset !== undefined) return offset;
  collectGarbage(os);
  offset = append(os, variable);
  if (offset === undefined) throw new OsError("ARCHIVE FULL");
  return offset;
}

export function freeArchive(os: Os): number {
  return Math.max(0, START + ARCHIVE_BYTES - firstFree(os));
}

/** Whether the entry points to a variable's header. */
export const isInArchive = (os: Os, { page, data }: Entry): boolean =>
  readFlash(os, flashOffset(page, data)) === IN_USE;

function releaseData(os: Os, entry: Entry): void {
  if (entry.page === 0) deleteMemory(os, entry.data, lengthInRam(os, entry));
  else if (isInArchive(os, entry)) flashOf(os)[flashOffset(entry.page, entry.data)] = DELETED;
}

export function deleteVariable(os: Os, entry: Entry): void {
  releaseData(os, entry);
  removeEntry(os, entry);
}

/** From RAM to the archive, or back. */
export function toggleArchived(os: Os, entry: Entry): void {
  const data = dataOf(os, entry);
  if (entry.page === 0) {
    const offset = writeToArchive(os, { ...entry, data });
    releaseData(os, entry);
    pointEntryAt(os, entry, addressOf(offset), pageOf(offset));
    return;
  }
  needRam(os, data.length);
  const address = allocate(os, data.length);
  os.writeBytes(address, data);
  releaseData(os, entry);
  pointEntryAt(os, entry, address);
}
