import type { Command } from "commander";
import { endingIn } from "./flags.ts";
import { pageCommand } from "./serve.ts";

export function exportCommand(): Command {
  return pageCommand("export", "write a program's page as one HTML file, which works with no network")
    .requiredOption("--out <file.html>", "the file to write", endingIn("--out", ".html"))
    .action(async (program, flags) => (await import("../play/server/export.ts")).exportPage(program, flags));
}
