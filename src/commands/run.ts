import type { Command } from "commander";
import { MACHINES, screenOf } from "../../machines/index.ts";
import type { Picture } from "../../machines/parts/picture.ts";
import { encodePng } from "../capture/png.ts";
import { scaleTo } from "../capture/scale.ts";
import { checkLimit, LIMITS } from "../common/limits.ts";
import { writeWhole } from "../files/write.ts";
import { counted } from "../report/format.ts";
import { runSummary } from "../report/summary.ts";
import { endingIn, type HeadlessFlags, programCommand, wholeNumber, withHeadlessFlags } from "./shared/flags.ts";
import { frameFile, HeadlessRun } from "./shared/headless.ts";
import { chooseMachine, openRom } from "./shared/setup.ts";

interface RunFlags extends HeadlessFlags {
  scale: number;
  aspect?: boolean;
  gif?: string;
}

export function runCommand(): Command {
  return withHeadlessFlags(
    programCommand("run", "run a program and write its frames as PNGs", "vga (the default), ti83 or console"),
  )
    .option("--scale <n>", "enlarge the pictures", wholeNumber("--scale", LIMITS.scale), 1)
    .option("--aspect", "stretch the VGA's pictures to its monitor's 4:3")
    .option("--gif <file.gif>", "write every frame to an animated GIF", endingIn("--gif", ".gif"))
    .action(run);
}

async function run(program: string, flags: RunFlags): Promise<void> {
  const rom = await openRom(program, flags);
  const machine = chooseMachine(rom, flags, "vga");
  const headless = await HeadlessRun.plan(rom, [machine], flags);
  const { pixelAspect } = MACHINES[machine];
  const screen = screenOf(machine, flags.size);
  const width = screen.width * flags.scale;
  const height = Math.round(screen.height * flags.scale * (flags.aspect ? pixelAspect : 1));
  checkLimit(`a ${width}x${height} picture`, width * height, "pixels", LIMITS.imagePixels);

  const gif = flags.gif === undefined ? undefined : new (await import("../capture/gif.ts")).GifWriter(flags.gif);
  let lastFile = "";
  for await (const [shot] of headless.play({ animates: Boolean(gif), keep: () => gif?.finish() })) {
    const isSnapped = headless.snaps.has(shot.number);
    if (!isSnapped && !gif) continue;
    const picture = scaleTo(shot.picture as Picture, width, height);
    gif?.add(picture);
    if (!isSnapped) continue;
    lastFile = frameFile(flags.out, shot);
    writeWhole(lastFile, encodePng(picture));
  }

  headless.say(runSummary(rom.name, headless.totals[0]));
  const { size } = headless.snaps;
  if (size > 0) headless.say(`Wrote ${size === 1 ? lastFile : `${counted(size, "picture")} to ${flags.out}`}`);
  if (gif) headless.say(`Wrote ${flags.gif}`);
  if (headless.isOverBudget) process.exitCode = 1;
}
