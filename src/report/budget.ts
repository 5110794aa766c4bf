// `--budget`: a ceiling on each frame's time, or on RAM.

import { MACHINE_IDS, MACHINES } from "../../machines/index.ts";
import type { MachineId } from "../../machines/machine.ts";
import { InputError } from "../common/errors.ts";
import { knownWord } from "../common/spelling.ts";
import { quote } from "../common/text.ts";
import type { Frame } from "../run/session.ts";
import { grouped, milliseconds } from "./format.ts";
import { costliestLines } from "./profile-table.ts";

export interface Budget {
  text: string;
  /** Undefined for every machine. */
  machine: MachineId | undefined;
  of: "cycles" | "ram";
  limit(hz: number): number;
}

const UNITS: Record<string, [Budget["of"], (amount: number, hz: number) => number]> = {
  cycles: ["cycles", (cycles) => cycles],
  ms: ["cycles", (ms, hz) => (ms * hz) / 1000],
  fps: ["cycles", (rate, hz) => hz / rate],
  bytes: ["ram", (bytes) => bytes],
  KB: ["ram", (kilobytes) => kilobytes * 1024],
};

/** Such as `28ms`, `10fps`, `600000cycles`, `24KB` or `ti83:20000bytes`. */
export function parseBudget(text: string): Budget {
  const [, machineName, amount, unitName] = /^(?:(\w+):)?(\d+(?:\.\d+)?) *([a-z]+)$/i.exec(text.trim()) ?? [];
  if (!amount)
    throw new InputError(`--budget: expected a number and a unit, such as 28ms, 10fps or 24KB, found ${quote(text)}`);
  const place = { file: "--budget" };
  const unit = knownWord("unit", unitName, Object.keys(UNITS), place);
  const machine = machineName === undefined ? undefined : knownWord("machine", machineName, MACHINE_IDS, place);
  const [of, convert] = UNITS[unit];
  return { text, machine, of, limit: (hz) => convert(Number(amount), hz) };
}

export const limits = (budget: Budget, machine: MachineId): boolean => (budget.machine ?? machine) === machine;

/** The most cycles, or bytes, that the budgets allow a frame on this machine. Undefined if none limits them. */
export function limitOn(of: Budget["of"], machine: MachineId, budgets: Budget[] = []): number | undefined {
  const binding = budgets.filter((budget) => budget.of === of && limits(budget, machine));
  return binding.length > 0 ? Math.min(...binding.map(({ limit }) => limit(MACHINES[machine].cpu.hz))) : undefined;
}

/** How a frame exceeds the budget, if it does. `name` is its run's. */
export function overrun(budget: Budget, frame: Frame, name: string = frame.machine): string | undefined {
  const { hz } = MACHINES[frame.machine].cpu;
  if (!limits(budget, frame.machine) || frame.beganAtMark === false || frame[budget.of] <= budget.limit(hz))
    return undefined;
  const used =
    budget.of === "ram"
      ? `${grouped(frame.ram)} bytes of RAM are`
      : `${grouped(frame.cycles)} cycles (${milliseconds(frame.cycles, hz)}) are`;
  const causes = budget.of === "cycles" ? costliestLines(frame.costliest ?? [], frame.cycles) : [];
  return [`${name}, frame ${frame.number}: ${used} over the budget of ${budget.text}`, ...causes].join("\n");
}
