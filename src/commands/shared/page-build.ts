// From the flags of `serve` and `export` to the build that the page runs.

import { createHash } from "node:crypto";
import { basename, resolve } from "node:path";
import { MACHINE_IDS } from "../../../machines/index.ts";
import type { MachineId } from "../../../machines/machine.ts";
import { locateProgram } from "../../build/open.ts";
import { RetrocastError } from "../../common/errors.ts";
import { checkLimit, LIMITS } from "../../common/limits.ts";
import type { Files } from "../../files/files.ts";
import type { Build } from "../../play/page/content.ts";
import { disksNamedIn } from "../../play/recorded-disks.ts";
import { encodeRom } from "../../rom/encoding.ts";
import type { Rom } from "../../rom/rom.ts";
import { InputScript } from "../../run/script.ts";
import { resolveSettings } from "../../run/settings.ts";
import { Stopped } from "../../run/signals.ts";
import { checkBoots } from "../../run/trial.ts";
import type { BoardFlags } from "./flags.ts";
import { chooseMachine, chooseMachines, chosenLevel } from "./setup.ts";

/** Holds the flags against what the program declares, before any of its data is packed. */
export function checkPageFlags(rom: Rom, flags: BoardFlags, files: Files) {
  resolveSettings(rom, flags.set);
  const machines = machinesToShow(rom, flags);
  return { machines, input: flags.input === undefined ? undefined : readInput(flags.input, machines, files) };
}

/** A machine that cannot have the program gets the reason instead. If none can, the first reason is thrown. */
export function pageBuild(program: string, rom: Rom, flags: BoardFlags, files: Files): Build {
  const { machines, input } = checkPageFlags(rom, flags, files);
  const options = { settings: flags.set, size: flags.size, lcd: flags.lcd };

  const refusals = new Map<MachineId, RetrocastError>();
  for (const machine of machines) {
    try {
      checkBoots(rom, machine, options, flags.timeout);
    } catch (error) {
      if (!(error instanceof RetrocastError) || error instanceof Stopped) throw error;
      refusals.set(machine, error);
    }
  }
  const working = machines.filter((machine) => !refusals.has(machine));
  if (working.length === 0) throw refusals.get(machines[0]);
  const bytes = encodeRom({ ...rom, demo: rom.demo && withoutComments(rom.demo) }, working);
  checkLimit("the ROM", bytes.length, "bytes", LIMITS.fileBytes);

  const level = chosenLevel(rom, flags);
  const { bundled, path } = locateProgram(program);
  const origin = bundled ?? resolve(path).replace(/[\\/]main\.ts$/, "");
  return {
    id: createHash("sha256").update(`${origin}\0${level}`).digest("hex").slice(0, 16),
    level: level && basename(level),
    guestKind: rom.binary ? "binary" : "script",
    rom: Buffer.from(bytes).toString("base64"),
    machines: machines.map((id) => ({ id, problem: refusals.get(id)?.message })),
    options,
    speed: flags.speed,
    timeout: flags.timeout,
    input,
  };
}

/**
 * The page's machines run in step, so the slowest sets the pace. By default only a program for both the PC and the
 * calculator is shown on all its machines. Any other may be heavy, and gets the one that `play` would give it.
 */
function machinesToShow(rom: Rom, flags: BoardFlags): MachineId[] {
  const all = MACHINE_IDS.filter((id) => rom.machines.includes(id));
  const hasPair = all.includes("vga") && all.includes("ti83");
  return flags.machine || hasPair ? chooseMachines(rom, flags, all) : [chooseMachine(rom, flags, rom.machines[0])];
}

function readInput(path: string, machines: MachineId[], files: Files): Build["input"] {
  const file = files.findArgument(path);
  const text = files.text(file);
  new InputScript(text, file);
  const disks = [...disksNamedIn(text)].filter(([machine]) => machines.includes(machine));
  const read = (name: string): string => Buffer.from(files.bytes(files.find(name, { file }))).toString("base64");
  return { script: withoutComments(text), disks: disks.map(([machine, name]) => [machine, read(name)]) };
}

/** A script's comments may say where it was made, and the page has no use for them. */
function withoutComments(script: string): string {
  return script.replace(/#.*/g, "");
}
