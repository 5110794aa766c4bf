import { Command } from "commander";
import { MACHINE_IDS, MACHINES } from "../../machines/index.ts";
import { bundledBinaries, bundledPrograms } from "../build/bundled.ts";
import { BUNDLED_PREFIX } from "../build/open.ts";
import { grouped, megahertz, table } from "../report/format.ts";
import { familyOf } from "../rom/binary.ts";
import type { Rom } from "../rom/rom.ts";
import { rangeOf } from "../run/settings.ts";
import { DEFAULT_TIMEOUT_SECONDS } from "../run/timeout.ts";
import { print } from "./shared/output.ts";
import { openRom } from "./shared/setup.ts";

export function listCommand(): Command {
  return new Command("list")
    .description("list the machines and the bundled programs, with their levels and settings")
    .argument("[program]", "describe only this one, which may be your own")
    .action(list);
}

async function list(program: string | undefined): Promise<void> {
  const names = program === undefined ? [...bundledPrograms().keys()].map((name) => BUNDLED_PREFIX + name) : [program];
  const roms = await Promise.all(names.map((name) => openRom(name, { timeout: DEFAULT_TIMEOUT_SECONDS })));
  if (program !== undefined) return print(describeProgram(roms[0]));

  const machines = MACHINE_IDS.map((id) => {
    const { title, screen, colours, cpu, ramBytes } = MACHINES[id];
    const memory = `${grouped(ramBytes / 1024)} KB`;
    return [id, title, `${screen.width}x${screen.height}`, `${grouped(colours)} colours`, megahertz(cpu.hz), memory];
  });
  const binaries = [...bundledBinaries()].map(
    ([name, path]) => `${name}: A real ${familyOf(path) === "dos" ? "DOS" : "calculator"} program, in ${path}`,
  );
  const programs = [...roms.map(describeProgram), ...binaries];
  print(`Machines\n\n${indented(table(machines, 2))}\n\nPrograms\n\n${indented(programs.join("\n\n"))}`);
}

function describeProgram({ name, about, machines, levels, settings }: Rom): string {
  const flags = [
    ["--machine", machines.join("|"), ""],
    ...(levels.length > 0 ? [["--level", levels.join("|"), ""]] : []),
    ...Object.entries(settings).map(([key, setting]) => ["--set", `${key}=${rangeOf(setting)}`, setting.about]),
  ];
  return `${about ? `${name}: ${about}` : name}\n${indented(table(flags, 3))}`;
}

const indented = (text: string): string => text.replace(/^(?=.)/gm, "  ");
