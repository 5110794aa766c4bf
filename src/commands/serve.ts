import { Command } from "commander";
import { InputError, quote } from "../errors.ts";
import { programCommand, withBoardFlags } from "./flags.ts";

/** Tried in order, so that a second `serve` starts too, and is likely to find its saves at the same address. */
const DEFAULT_PORTS = Array.from({ length: 10 }, (_, index) => 8383 + index);
const LAST_PORT = 65_535;

/** A command that makes the page. It has no `--disk`, since the browser keeps the disks. */
export function pageCommand(name: string, description: string): Command {
  const machines = "the machines to show, with commas (default: all, if it runs on vga and ti83; else its first)";
  const command = programCommand(name, description, machines);
  for (const option of withBoardFlags(new Command()).options) if (option.long !== "--disk") command.addOption(option);
  return command;
}

export function serveCommand(): Command {
  return pageCommand("serve", "play a program in the browser, and reload it when you save")
    .option(
      "--port <n>",
      `the port on 127.0.0.1; 0 picks any (default: the first free from ${DEFAULT_PORTS[0]})`,
      parsePort,
    )
    .action(async (program, { port, ...flags }) => {
      const { serve } = await import("../play/server/serve.ts");
      await serve(program, flags, port === undefined ? DEFAULT_PORTS : [port]);
    });
}

function parsePort(text: string): number {
  if (/^\d+$/.test(text.trim()) && +text <= LAST_PORT) return +text;
  throw new InputError(`--port: expected a whole number from 0 to ${LAST_PORT}, found ${quote(text)}`);
}
