import { Command } from "commander";
import { InputError, quote } from "../errors.ts";
import { programCommand, withBoardFlags } from "./flags.ts";

const DEFAULT_PORT = 8383;
const LAST_PORT = 65_535;

/** A command that makes the page. It has no `--disk`, since the browser keeps the disks. */
export function pageCommand(name: string, description: string): Command {
  const command = programCommand(name, description, "the machines to show, with commas (default: all that it runs on)");
  for (const option of withBoardFlags(new Command()).options) if (option.long !== "--disk") command.addOption(option);
  return command;
}

export function serveCommand(): Command {
  return pageCommand("serve", "play a program in the browser, and reload it when you save")
    .option("--port <n>", "the port on 127.0.0.1; 0 picks a free one", parsePort, DEFAULT_PORT)
    .action(async (program, flags) => (await import("../play/server/serve.ts")).serve(program, flags));
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text.trim()) && +text <= LAST_PORT) return +text;
  throw new InputError(`--port: expected a whole number from 0 to ${LAST_PORT}, found ${quote(text)}`);
}
