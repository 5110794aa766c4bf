// `retrocast export`: the page, written to a file.

import type { BoardFlags } from "../../commands/flags.ts";
import { print, warn } from "../../commands/output.ts";
import { openRom } from "../../commands/setup.ts";
import { Files } from "../../files/files.ts";
import { writeWhole } from "../../files/write.ts";
import { grouped } from "../../report/format.ts";
import { anonymousCode, withoutFolders } from "./anonymous.ts";
import { emptyPage, fillPage } from "./html.ts";
import { pageBuild } from "./page-build.ts";

export async function exportPage(program: string, flags: BoardFlags & { out: string }): Promise<void> {
  const files = new Files();
  const rom = await openRom(program, flags, files);
  const build = pageBuild(program, { ...rom, code: anonymousCode(rom.code) }, flags, files);
  for (const machine of build.machines) {
    if (machine.problem === undefined) continue;
    warn(`Not on ${machine.id}: ${machine.problem}`);
    machine.problem = withoutFolders(machine.problem, files.touched);
  }

  const page = fillPage(await emptyPage(), { build });
  writeWhole(flags.out, page);
  const working = build.machines.filter(({ problem }) => !problem).map(({ id }) => id);
  print(`Wrote ${flags.out}: ${rom.name} for ${working.join(", ")}, ${grouped(Buffer.byteLength(page))} bytes`);
}
