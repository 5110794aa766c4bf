// `retrocast serve`: each build goes to the page, and its news to the terminal.

import type { BoardFlags } from "../../commands/flags.ts";
import { print, warn } from "../../commands/output.ts";
import { readScript } from "../../commands/setup.ts";
import { InputError } from "../../errors.ts";
import { Stopped, takeSignals } from "../../run/signals.ts";
import type { Content } from "../page/content.ts";
import { Builder } from "./builder.ts";
import { emptyPage } from "./html.ts";
import { PageServer } from "./server.ts";

export async function serve(program: string, flags: BoardFlags, ports: number[]): Promise<void> {
  if (flags.input !== undefined) await readScript(flags.input);
  const server = new PageServer(await emptyPage());
  let isServing = false;
  let builder: Builder | undefined;
  process.on("exit", () => builder?.stop());
  takeSignals(["SIGHUP", "SIGTERM"], (signal) => process.exit(new Stopped(signal).exitStatus));

  // The address waits for the first build, which may show that the arguments are wrong.
  const firstNews = new Promise<void>((resolve, reject) => {
    builder = new Builder({ program, flags }, ({ content, isBadArgument }) => {
      if (isBadArgument && !isServing) return reject(new InputError(content.error as string));
      if (server.publish(content)) tell(content, isServing);
      resolve();
    });
  });
  try {
    await firstNews;
    isServing = true;
    print(`Serving ${await server.listen(ports)} until Ctrl-C. It reloads when you save.`);
  } catch (error) {
    builder?.stop();
    throw error;
  }
}

function tell({ build, error }: Content, isReload: boolean): void {
  if (error !== undefined) warn(`retrocast: ${error}`);
  for (const { id, problem } of build?.machines ?? []) if (problem) warn(`Not on ${id}: ${problem}`);
  if (build && isReload) print("Reloaded.");
}
