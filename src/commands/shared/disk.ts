// Which file keeps a run's disk.

import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { crc32 } from "node:zlib";
import type { MachineId } from "../../../machines/machine.ts";
import { locateProgram } from "../../build/open.ts";
import { InputError } from "../../common/errors.ts";
import type { DiskFile } from "../../files/disk-file.ts";
import type { Rom } from "../../rom/rom.ts";
import type { Batch } from "../../run/driver.ts";
import type { BoardFlags } from "./flags.ts";
import { chosenLevel } from "./setup.ts";

/** The file of `--disk`, if there is one. One that does not exist yet is a blank disk. */
export async function openDisk(program: string, flags: BoardFlags): Promise<DiskFile | undefined> {
  const { disk, input, level, with: data = [] } = flags;
  if (disk === undefined) return undefined;
  const { bundled, path } = locateProgram(program);
  const inputs = [
    ["program", entryOf(path)],
    ["input script", input],
    ["level", level],
    ["label file", flags.symbols?.[0]],
    ...data.map((file) => ["program's data", file]),
  ];
  for (const [role, file] of inputs) {
    if (file !== undefined && existsSync(file) && existsSync(disk) && realpathSync(file) === realpathSync(disk)) {
      throw new InputError(`--disk would write over this, and it is the ${role}`, { file: disk });
    }
  }
  const { DiskFile } = await import("../../files/disk-file.ts");
  return new DiskFile(disk, bundled ?? entryOf(path));
}

/**
 * Where live play keeps the disk without `--disk`: among the user's data, in a file for each program, level and machine.
 * A replay does not start from that file, so what it saves goes to a new one.
 */
export async function defaultDisk(program: string, rom: Rom, machine: MachineId, flags: BoardFlags): Promise<string> {
  const { default: envPaths } = await import("env-paths");
  const { bundled, path } = locateProgram(program);
  const level = chosenLevel(rom, flags);
  const origin = crc32(JSON.stringify([bundled ?? entryOf(path), level])).toString(16);
  const replay = flags.input !== undefined && `replay-${Date.now()}`;
  const words = [rom.name, level && basename(level), machine, origin, replay].filter(Boolean) as string[];
  const name = words.map((word) => word.replace(/[^\p{L}\p{N}-]+/gu, "_").slice(0, 24)).join("-");
  return join(envPaths("retrocast", { suffix: "" }).data, "saves", `${name}.disk`);
}

/** The save of boot, or of a frame that did not finish. A guest that refused its disk leaves it untouched. */
export function lateSaveOf({ saved, fault }: Batch): Uint8Array | undefined {
  return fault instanceof InputError ? undefined : saved;
}

/** One path for all the ways to name a program. */
function entryOf(path: string): string {
  if (!existsSync(path)) return resolve(path);
  return statSync(path).isDirectory() ? entryOf(join(path, "main.ts")) : realpathSync(path);
}
