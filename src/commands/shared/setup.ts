// From the flags to what a session needs: its ROM, machines, input script and options.

import { dirname, join, resolve } from "node:path";
import type { MachineId } from "../../../machines/machine.ts";
import { openProgram } from "../../build/open.ts";
import { InputError } from "../../common/errors.ts";
import { matchWord } from "../../common/spelling.ts";
import type { DiskFile } from "../../files/disk-file.ts";
import type { Files } from "../../files/files.ts";
import { disksNamedIn } from "../../play/recorded-disks.ts";
import { type Rom, supportedMachine } from "../../rom/rom.ts";
import { InputScript } from "../../run/script.ts";
import type { SessionOptions } from "../../run/session.ts";
import type { BoardFlags, ProgramFlags } from "./flags.ts";
import { warn } from "./output.ts";

export async function openRom(program: string, flags: ProgramFlags & { input?: string }, files?: Files): Promise<Rom> {
  const { level, timeout, args, input } = flags;
  if (flags.symbols && flags.symbols.length > 1) throw new InputError("--symbols: a program has one label file");
  if (flags.frameAt && flags.frameAt.length > 1)
    throw new InputError("--frame-at: a program's frames begin at one place");
  const measuring = { symbols: flags.symbols?.[0], frameAt: flags.frameAt?.[0], probes: flags.probe };
  const log = (text: string): void => warn(`[pack] ${text}`);
  return openProgram(program, { level, timeout, with: flags.with, args, input, files, log, ...measuring });
}

/** The level's name as the program spells it, or else its whole path. */
export function chosenLevel({ levels }: Rom, { level }: ProgramFlags): string | undefined {
  return level === undefined ? levels[0] : (matchWord(level, levels) ?? resolve(level));
}

/** What the pack step had to do without. They are known once it has run, as it does for a new session. */
export function printWarnings({ warnings = [] }: Rom): void {
  for (const warning of warnings) warn(`warning: ${warning}`);
}

/** Those named by `--machine`, or else the command's own choice. */
export function chooseMachines(rom: Rom, flags: BoardFlags, byDefault: MachineId[]): MachineId[] {
  const machines = [...new Set(flags.machine?.map((name) => supportedMachine(rom, name.trim())) ?? byDefault)];
  if (flags.size && !machines.includes("console")) {
    throw new InputError(`--size sets the console's size, and this run is on ${machines.join(" and ")}`);
  }
  return machines;
}

/** For a command that drives one machine: `preferred`, unless the flags or the program rule it out. */
export function chooseMachine(rom: Rom, flags: BoardFlags, preferred: MachineId): MachineId {
  const wanted = flags.size ? "console" : preferred;
  const [machine, ...others] = chooseMachines(rom, flags, [rom.machines.includes(wanted) ? wanted : rom.machines[0]]);
  if (others.length > 0) throw new InputError("--machine: this command runs one machine at a time");
  return machine;
}

/** For a command that shows machines side by side: the VGA and the TI-83 if it runs on both, else all it runs on. */
export function chooseSideBySide(rom: Rom, flags: BoardFlags): MachineId[] {
  const pair: MachineId[] = ["vga", "ti83"];
  const hasPair = !flags.size && pair.every((machine) => rom.machines.includes(machine));
  return chooseMachines(rom, flags, hasPair ? pair : rom.machines);
}

export interface ScriptFile {
  script: InputScript;
  /** For a recording that began from a save, the path of each machine's disk. */
  disks: Map<MachineId, string>;
}

export async function readScript(path: string): Promise<ScriptFile> {
  // The readers take a tenth of a short run's time to load, so only a run that names a file loads them.
  const files = new (await import("../../files/files.ts")).Files();
  const file = files.findArgument(path);
  const text = files.text(file);
  const script = new InputScript(text, file);
  return { script, disks: new Map([...disksNamedIn(text)].map(([id, name]) => [id, join(dirname(file), name)])) };
}

export function sessionOptions({ set, size, lcd }: BoardFlags, disk?: DiskFile): SessionOptions {
  return { settings: set, size, lcd, disk: disk?.initial, diskName: disk?.name };
}
