// From the flags of `serve` and `export` to the build that the page runs.

import { createHash } from "node:crypto";
import { basename, resolve } from "node:path";
import { MACHINE_IDS } from "../../../machines/index.ts";
import type { MachineId } from "../../../machines/machine.ts";
import { bundledPrograms } from "../../build/bundled.ts";
import { RetrocastError } from "../../common/errors.ts";
import { checkLimit, LIMITS } from "../../common/limits.ts";
import { matchWord } from "../../common/spelling.ts";
import type { Files } from "../../files/files.ts";
import type { Build } from "../../play/page/content.ts";
import { encodeRom } from "../../rom/encoding.ts";
import type { Rom } from "../../rom/rom.ts";
import { InputScript } from "../../run/script.ts";
import { Session } from "../../run/session.ts";
import { Stopped } from "../../run/signals.ts";
import type { BoardFlags } from "./flags.ts";
import { chooseMachine, chooseMachines } from "./setup.ts";

/** A machine that cannot have the program gets the reason instead. If none can, the first reason is thrown. */
export function pageBuild(program: string, rom: Rom, flags: BoardFlags, files: Files): Build {
  const input = flags.input === undefined ? undefined : scriptText(flags.input, files);
  const options = { settings: flags.set, size: flags.size, lcd: flags.lcd };
  const machines = machinesToShow(rom, flags);

  const refusals = new Map<MachineId, RetrocastError>();
  for (const machine of machines) {
    try {
      // This runs the pack step, and checks the settings and that the data fits.
      new Session(rom, machine, options);
    } catch (error) {
      if (!(error instanceof RetrocastError) || error instanceof Stopped) throw error;
      refusals.set(machine, error);
    }
  }
  const working = machines.filter((machine) => !refusals.has(machine));
  if (working.length === 0) throw refusals.get(machines[0]);
  const bytes = encodeRom({ ...rom, demo: rom.demo && withoutComments(rom.demo) }, working);
  checkLimit("the ROM", bytes.length, "bytes", LIMITS.fileBytes);

  const level =
    flags.level === undefined ? rom.levels[0] : (matchWord(flags.level, rom.levels) ?? resolve(flags.level));
  const origin = matchWord(program, [...bundledPrograms().keys()]) ?? resolve(program).replace(/[\\/]main\.ts$/, "");
  return {
    id: createHash("sha256").update(`${origin}\0${level}`).digest("hex").slice(0, 16),
    level: level && basename(level),
    rom: Buffer.from(bytes).toString("base64"),
    machines: machines.map((id) => ({ id, problem: refusals.get(id)?.message })),
    options,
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

function scriptText(path: string, files: Files): string {
  const file = files.findArgument(path);
  const text = files.text(file);
  new InputScript(text, file);
  return withoutComments(text);
}

/** A script's comments may say where it was made, and the page has no use for them. */
function withoutComments(script: string): string {
  return script.replace(/#.*/g, "");
}
