// What `compare` runs: one program on several machines, or several programs, each with the flags that are meant for it.

import { basename, parse } from "node:path";
import { MACHINE_IDS } from "../../../machines/index.ts";
import type { MachineId } from "../../../machines/machine.ts";
import { locateProgram } from "../../build/open.ts";
import { InputError } from "../../common/errors.ts";
import { checkLimit } from "../../common/limits.ts";
import { knownWord } from "../../common/spelling.ts";
import { type Binary, familyOf } from "../../rom/binary.ts";
import type { Rom } from "../../rom/rom.ts";
import { keyboardOf } from "../../run/keys.ts";
import type { BoardFlags } from "../shared/flags.ts";
import { type Run, runsOf } from "../shared/run-plan.ts";
import { chooseSideBySide, openRom } from "../shared/setup.ts";

const MOST_PROGRAMS = 8;
const MACHINE_PREFIX = new RegExp(`^(${MACHINE_IDS.join("|")}):(.+)`, "i");
const BINARY_FLAGS = { with: "--with", args: "--args", symbols: "--symbols", frameAt: "--frame-at", probe: "--probe" };

export async function runsOfOne(program: string, flags: BoardFlags): Promise<Run[]> {
  const rom = await openRom(program, flags);
  const machines = chooseSideBySide(rom, flags);
  if (machines.length < 2)
    throw new InputError(`compare needs two machines or two programs, and here ${rom.name} has only ${machines[0]}`);
  return runsOf(rom, machines);
}

export async function runsOfSeveral(programs: string[], flags: BoardFlags): Promise<Run[]> {
  checkLimit("the comparison", programs.length, "programs", MOST_PROGRAMS);
  const families = await Promise.all(programs.map((program) => familyOfProgram(program, flags)));
  const shares = await Promise.all(programs.map((program, at) => flagsFor(program, families[at], programs, flags)));
  for (const [key, flag] of Object.entries(BINARY_FLAGS) as [keyof typeof BINARY_FLAGS, string][]) {
    const taken = shares.flatMap((share) => share[key] ?? []);
    const spare = [flags[key] ?? []].flat().find((text) => !taken.some((part) => text.endsWith(part)));
    if (spare !== undefined) throw new InputError(`${flag} ${spare}: this is for none of the programs`);
  }

  const roms: Rom[] = [];
  for (const [at, program] of programs.entries()) roms.push(await openRom(program, shares[at]));
  const named = flags.machine?.map((name) => knownWord("machine", name.trim(), MACHINE_IDS));
  const ports = roms.flatMap(({ binary, machines }) => (binary ? machines.map(keyboardOf) : []));
  const names = programs.map((program) => basename(program));
  return roms.flatMap((rom, at) => {
    const machines = rom.binary ? rom.machines : machinesOfScript(rom, named, ports);
    const name = new Set(names).size === names.length ? names[at] : programs[at];
    return machines.map((machine) => ({
      rom,
      machine,
      name: !rom.binary && (ports.length > 0 || machines.length > 1) ? `${name} on ${machine}` : name,
    }));
  });
}

/** By default a prototype runs on the machine of its first port, whose measured cost then has an estimate beside it. */
function machinesOfScript({ name, machines }: Rom, named: MachineId[] | undefined, ports: MachineId[]): MachineId[] {
  if (!named) return [[...ports, "vga" as const].find((machine) => machines.includes(machine)) ?? machines[0]];
  const fitting = [...new Set(named.map(keyboardOf))].filter((machine) => machines.includes(machine));
  if (fitting.length === 0) throw new InputError(`--machine: ${name} runs on ${machines.join(", ")}`);
  return fitting;
}

/** Undefined for a script guest. */
async function familyOfProgram(program: string, { timeout }: BoardFlags): Promise<Binary["family"] | undefined> {
  if (/\.rom$/i.test(program)) return (await openRom(program, { timeout })).binary?.family;
  return familyOf(locateProgram(program).path);
}

async function flagsFor(
  program: string,
  family: Binary["family"] | undefined,
  programs: string[],
  flags: BoardFlags,
): Promise<BoardFlags> {
  const { timeout, input, level } = flags;
  if (!family) return { timeout, input, level };
  const meant = (texts: string[] | undefined): string[] | undefined => {
    const own = texts?.flatMap((text) => {
      const [, machine, rest = text] = MACHINE_PREFIX.exec(text) ?? [];
      return !machine || machine.toLowerCase().startsWith("ti83") === (family === "ti") ? [rest] : [];
    });
    return own?.length ? own : undefined;
  };
  return {
    timeout,
    input,
    with: flags.with?.filter((file) => (familyOf(file) === "ti") === (family === "ti")),
    args: family === "dos" ? flags.args : undefined,
    symbols: await labelFilesFor(program, family, programs, meant(flags.symbols) ?? []),
    frameAt: meant(flags.frameAt),
    probe: meant(flags.probe),
  };
}

/** Those that hold labels for its CPU, apart from any that has another program's base name and not its own. */
async function labelFilesFor(program: string, family: Binary["family"], programs: string[], names: string[]) {
  if (names.length === 0) return undefined;
  const { labelsIn } = await import("../../build/labels.ts");
  const files = new (await import("../../files/files.ts")).Files();
  const stem = (path: string): string => parse(path).name.toLowerCase();
  const readable = names.filter((name) => labelsIn(files.findArgument(name), family, files).length > 0);
  const namesakes = readable.filter((name) => stem(name) === stem(program));
  const isOthers = (name: string): boolean =>
    programs.some((other) => familyOf(locateProgram(other).path) === family && stem(other) === stem(name));
  return namesakes.length > 0 ? namesakes : readable.filter((name) => !isOthers(name));
}
