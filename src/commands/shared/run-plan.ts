// What a headless run is to do: on which machines, for how long, with which keys, and which frames to show.

import type { MachineId } from "../../../machines/machine.ts";
import { InputError } from "../../common/errors.ts";
import { knownWord } from "../../common/spelling.ts";
import type { DiskFile } from "../../files/disk-file.ts";
import { TRACE_KINDS, type TraceKind } from "../../guests/guest.ts";
import { limitOn } from "../../report/budget.ts";
import { shellCommand } from "../../report/shell.ts";
import type { RunKind } from "../../report/summary.ts";
import type { Rom } from "../../rom/rom.ts";
import { InputScript } from "../../run/script.ts";
import { openDisk } from "./disk.ts";
import type { HeadlessFlags } from "./flags.ts";
import { FRAME_WORDS, FrameSet } from "./frame-set.ts";
import { warn } from "./output.ts";
import { readScript } from "./setup.ts";

const TRACE_WORDS = [...TRACE_KINDS, ...FRAME_WORDS];

/** A program on one of its machines. */
export interface Run {
  rom: Rom;
  machine: MachineId;
  /** What a message or a column calls it. */
  name: string;
}

export const runsOf = (rom: Rom, machines: MachineId[]): Run[] =>
  machines.map((machine) => ({ rom, machine, name: machine }));

export interface RunPlan {
  runs: Run[];
  flags: HeadlessFlags;
  script: InputScript;
  disk: DiskFile | undefined;
  frames: number;
  snaps: FrameSet;
  traces: FrameSet | undefined;
  traceKinds: TraceKind[] | undefined;
}

/** `program` is what the user called the first run's ROM. */
export async function planRun(program: string, runs: Run[], flags: HeadlessFlags): Promise<RunPlan> {
  const [{ rom }, machines] = [runs[0], runs.map(({ machine }) => machine)];
  const { budget, input, trace } = flags;
  const stray = budget?.find(({ machine }) => machine && !machines.includes(machine));
  if (stray) throw new InputError(`--budget ${stray.text}: this run is on ${machines.join(" and ")}`);
  const unmarked = runs.find(
    ({ rom, machine }) => kindOf(rom) === "binary" && limitOn("cycles", machine, budget) !== undefined,
  );
  if (unmarked) {
    const cause = "a time budget needs --frame-at, with the label or address where the program's main loop begins";
    throw new InputError(`${cause}. Without it, every frame is 1/35 s`, { file: unmarked.rom.binary?.main as string });
  }

  const demo = flags.frames === undefined ? rom.demo : undefined;
  const given = input === undefined ? undefined : await readScript(input);
  const script = given?.script ?? new InputScript(demo, `${rom.name}'s demo`);
  const frames = flags.frames ?? Math.max(script.length, 1);
  const disk = await openDisk(program, flags);
  const startingDisk = machines.map((machine) => given?.disks.get(machine)).find(Boolean);
  if (startingDisk && !disk) {
    const advice = shellCommand("--disk", startingDisk, "--no-save");
    warn(`warning: ${input} began from a saved game, and this run starts blank; add ${advice}`);
  }
  const snaps = new FrameSet("--snap", flags.snap, frames);
  return { runs, flags, script, disk, frames, snaps, ...parseTrace(trace, frames, runs) };
}

export function kindOf({ binary }: Rom): RunKind {
  if (!binary) return "script";
  return binary.frameAt === undefined ? "binary" : "marked binary";
}

/** Its list mixes frames with what to trace in them. */
function parseTrace(
  trace: string | true | undefined,
  frames: number,
  runs: Run[],
): Pick<RunPlan, "traces" | "traceKinds"> {
  if (trace === undefined) return { traces: undefined, traceKinds: undefined };
  const items = trace === true ? [] : trace.split(",").map((item) => item.trim());
  const words = items.map((item) =>
    /^[a-z]/i.test(item) ? knownWord("word", item, TRACE_WORDS, { file: "--trace" }) : item,
  );
  const kinds = TRACE_KINDS.filter((kind) => words.includes(kind));
  if (kinds.some((kind) => kind !== "ports") && !runs.some(({ rom }) => rom.binary))
    throw new InputError("--trace: only a calculator or DOS program has instructions and firmware calls");
  const listed = words.filter((word) => !kinds.includes(word as TraceKind));
  return {
    traces: new FrameSet("--trace", listed.length > 0 ? listed.join() : "all", frames, 0),
    traceKinds: kinds.length > 0 ? kinds : undefined,
  };
}
