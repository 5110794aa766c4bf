import { join } from "node:path";
import type { Command } from "commander";
import { MACHINES, screenOf } from "../../machines/index.ts";
import type { Picture } from "../../machines/parts/picture.ts";
import { sideBySide } from "../capture/panels.ts";
import { TallPng } from "../capture/png.ts";
import { scaleTo } from "../capture/scale.ts";
import { InputError } from "../common/errors.ts";
import { checkLimit, LIMITS } from "../common/limits.ts";
import { writeWhole } from "../files/write.ts";
import { counted, milliseconds } from "../report/format.ts";
import { comparisonTable } from "../report/summary.ts";
import type { Shot } from "../run/playback.ts";
import { endingIn, type HeadlessFlags, programCommand, wholeNumber, withHeadlessFlags } from "./shared/flags.ts";
import { HeadlessRun } from "./shared/headless.ts";
import { warn } from "./shared/output.ts";
import { chooseSideBySide, openRom } from "./shared/setup.ts";

interface CompareFlags extends HeadlessFlags {
  scale?: number;
  gif?: string;
}

/** The height of every screen at `--scale 1`: the VGA's 320 columns at 4:3. */
const SCREEN_HEIGHT = 240;

export function compareCommand(): Command {
  const description = "run a program on two machines, side by side in one picture";
  return withHeadlessFlags(programCommand("compare", description, "the machines, with commas (default: vga,ti83)"))
    .option(
      "--scale <n>",
      "screens are n times 240 pixels high (default: 2, and 1 in a GIF)",
      wholeNumber("--scale", 8),
    )
    .option("--aspect", "accepted as in run; the sheet always has the screens' true shapes")
    .option("--gif <file.gif>", "write every frame to an animated GIF", endingIn("--gif", ".gif"))
    .action(compare);
}

async function compare(program: string, flags: CompareFlags): Promise<void> {
  const rom = await openRom(program, flags);
  const machines = chooseSideBySide(rom, flags);
  if (machines.length < 2)
    throw new InputError(`compare needs two machines, and here ${rom.name} has only ${machines[0]}`);
  const headless = await HeadlessRun.plan(rom, machines, flags);
  const sheetScale = flags.scale ?? 2;
  const mostRows = Math.floor(LIMITS.sheetRows * Math.min(1, (2 / sheetScale) ** 2));
  checkLimit(`at scale ${sheetScale}, the sheet`, headless.snaps.size, "rows", mostRows);

  const sheetFile = join(flags.out, "compare.png");
  let sheet: TallPng | undefined;
  const gif = flags.gif === undefined ? undefined : new (await import("../capture/gif.ts")).GifWriter(flags.gif);
  const keep = async (): Promise<void> => {
    gif?.finish();
    if (sheet) writeWhole(sheetFile, await sheet.finish());
  };
  let [agree, hasProbes] = [true, false];
  for await (const shots of headless.play({ animates: Boolean(gif), keep })) {
    const difference = agree && disagreement(shots);
    if (difference) {
      warn(difference);
      agree = false;
      process.exitCode = 1;
    }
    hasProbes ||= Object.keys(shots[0].probes).length > 0;
    gif?.add(sheetRow(shots, flags.scale ?? 1));
    if (!headless.snaps.has(shots[0].number)) continue;
    sheet ??= new TallPng();
    await sheet.append(sheetRow(shots, sheetScale));
  }

  headless.say(`${rom.name}, ${counted(headless.frames, "frame")}\n`);
  headless.say(
    comparisonTable(headless.totals.map((totals) => ({ totals, screen: screenOf(totals.machine, flags.size) }))),
  );
  if (hasProbes && agree) headless.say("The machines agree on every probe of every frame.");
  for (const file of [sheet && sheetFile, flags.gif]) if (file) headless.say(`Wrote ${file}`);
  if (headless.isOverBudget) process.exitCode = 1;
}

function disagreement(shots: Shot[]): string | undefined {
  const names = new Set(shots.flatMap(({ probes }) => Object.keys(probes)));
  for (const name of names) {
    const values = shots.map(({ probes }) => (Object.hasOwn(probes, name) ? probes[name] : "not set"));
    if (values.every((value) => value === values[0])) continue;
    const readings = shots.map(({ machine }, index) => `${values[index]} on ${machine}`).join(", ");
    return `the machines first differ at frame ${shots[0].number}: probe ${name} is ${readings}`;
  }
  return undefined;
}

/** The screens at one height, each in its true shape. */
function sheetRow(shots: Shot[], scale: number): Picture {
  const height = SCREEN_HEIGHT * scale;
  const panels = shots.map(({ machine, number, cycles, picture }) => {
    const { title, cpu, pixelAspect } = MACHINES[machine];
    const screen = picture as Picture;
    const width = Math.ceil((height * screen.width) / (screen.height * pixelAspect));
    checkLimit("a screen on the sheet", width, "columns", LIMITS.imageSide);
    return {
      picture: scaleTo(screen, width, height),
      label: `${title}, frame ${number}`,
      detail: `device time >= ${milliseconds(cycles, cpu.hz)}`,
    };
  });
  return sideBySide(panels, scale);
}
