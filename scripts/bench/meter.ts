// The meter: how much it slows a run, and how near it comes to compiled C.

import { join } from "node:path";
import { loadProgram } from "../../src/index.ts";
import { CPUS, type Cpu, errorsOf, measured, ROUTINES, sourceOf } from "../meter/routines.ts";
import { best, measureCli, type Result, scratchFolder } from "./measure.ts";

const RUNS = [
  ["raycaster", "--machine", "vga"],
  ["raycaster", "--machine", "ti83"],
  ["tileworld", "--machine", "vga"],
  ["scene", "--machine", "console", "--frames", "100"],
];

/** A profile meters every frame and follows its calls, which is the most that the meter does. */
function slowdown(args: string[]): Result {
  const [plain, metered] = [[], ["--profile", join(scratchFolder(), "run.cpuprofile")]].map((flags) =>
    best(2, () => measureCli("run", ...args, "--snap", "none", ...flags).seconds),
  );
  const detail = `${metered.toFixed(2)} against ${plain.toFixed(2)} s`;
  return {
    name: `${args[0]} on ${args[2]} fully metered, to a default run`,
    detail,
    ratio: metered / plain,
    atMost: 4,
  };
}

async function error(cpu: Cpu): Promise<Result> {
  const [costs, ratios] = [measured(), [] as number[]];
  for (const routine of ROUTINES) {
    const machine = (await loadProgram(sourceOf(routine, "ts"))).boot(CPUS[cpu], { meters: "every-frame" });
    ratios.push(machine.step().cost.code / costs[routine][cpu]);
  }
  const { median, worst } = errorsOf(ratios);
  const detail = `the worst of ${ratios.length} routines, too high or too low; the median is ${median.toFixed(2)}`;
  return {
    name: `the estimate for the ${cpu}, to compiled C`,
    detail,
    ratio: worst,
    atMost: cpu === "z80" ? 1.5 : undefined,
  };
}

export default async function meter(): Promise<Result[]> {
  return [...RUNS.map(slowdown), await error("z80"), await error("i486")];
}
