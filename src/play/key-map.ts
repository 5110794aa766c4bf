// Which keys of the machines a key of the host's keyboard holds. Host keys are named as KeyboardEvent.code.

import { MACHINES } from "../../machines/index.ts";
import type { MachineId } from "../../machines/machine.ts";
import { BUTTONS } from "../run/keys.ts";

/** The calculator's keys that are not buttons. The function keys stand for the row under its screen. */
export const CALCULATOR_KEYS: Record<string, string> = {
  ...Object.fromEntries(Array.from({ length: 10 }, (_, digit) => [`Digit${digit}`, `${digit}`])),
  F1: "y=",
  F2: "window",
  F3: "zoom",
  F4: "trace",
  F5: "graph",
  Tab: "enter",
  Backspace: "del",
  KeyO: "on",
};

/** The names to hold, as an input script spells them: a button, or else a key on each machine that has one. */
export function namesForHostKey(code: string, machines: readonly MachineId[]): string[] {
  const button = Object.entries(BUTTONS).find(([, { pc }]) => pc === code);
  if (button) return [button[0]];
  return machines.flatMap((machine) => {
    const key = machine === "ti83" ? CALCULATOR_KEYS[code] : code;
    return MACHINES[machine].keys.includes(key) ? [`${machine}:${key}`] : [];
  });
}
