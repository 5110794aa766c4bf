import type { Command } from "commander";
import type { Picture } from "../../machines/parts/picture.ts";
import { InputError } from "../common/errors.ts";
import { counted } from "../report/format.ts";
import { failsCheck } from "../run/notes.ts";
import { type HeadlessFlags, programCommand, withHeadlessFlags } from "./shared/flags.ts";
import { frameFile, HeadlessRun } from "./shared/headless.ts";
import { warn } from "./shared/output.ts";
import { chooseMachines, openRom } from "./shared/setup.ts";

interface CheckFlags extends HeadlessFlags {
  golden: string;
  update?: boolean;
}

export function checkCommand(): Command {
  const description = "compare a program's frames with stored PNGs, pixel for pixel";
  return withHeadlessFlags(programCommand("check", description, "the machines to check (default: all that it runs on)"))
    .requiredOption("--golden <folder>", "where the stored PNGs are")
    .option("--update", "write the goldens instead of comparing with them")
    .action(check);
}

async function check(program: string, flags: CheckFlags): Promise<void> {
  const { compareWithGolden, updateGolden } = await import("../capture/golden.ts");
  const rom = await openRom(program, flags);
  const headless = await HeadlessRun.plan(rom, chooseMachines(rom, flags, rom.machines), flags);
  if (headless.snaps.size === 0) throw new InputError("--snap none leaves nothing to check");

  let [pictures, unlike] = [0, 0];
  for await (const shots of headless.play({ isCheck: true })) {
    for (const shot of shots.filter(({ number }) => headless.snaps.has(number))) {
      const [picture, golden] = [shot.picture as Picture, frameFile(flags.golden, shot)];
      pictures++;
      if (flags.update) {
        if (updateGolden(picture, golden)) headless.say(`Wrote ${golden}`);
        continue;
      }
      const problem = compareWithGolden(picture, golden, frameFile(flags.out, shot, "-diff"));
      if (problem === undefined) continue;
      unlike++;
      warn(`${shot.machine}, frame ${shot.number}: ${problem}`);
    }
  }

  const mistakes = headless.mistakes.filter(failsCheck).length;
  const failures = [
    unlike > 0 && `${unlike} of ${counted(pictures, "picture")} did not match (--update accepts them)`,
    mistakes > 0 && `the guest made ${counted(mistakes, "hardware mistake")}`,
    headless.isOverBudget && "it is over budget",
  ].filter(Boolean);
  if (failures.length > 0) process.exitCode = 1;
  const success = `${counted(pictures, "picture")} ${flags.update ? "up to date" : "matched"}`;
  headless.say(`${rom.name}: ${failures.length > 0 ? `FAILED: ${failures.join("; ")}` : success}`);
}
