import type { Command } from "commander";
import { InputError } from "../errors.ts";
import { pageCommand } from "./serve.ts";

export function exportCommand(): Command {
  return pageCommand("export", "write a program's page as one HTML file, which works with no network")
    .requiredOption("--out <file.html>", "the file to write", parseName)
    .action(async (program, flags) => (await import("../play/server/export.ts")).exportPage(program, flags));
}

function parseName(text: string): string {
  if (/\.html?$/i.test(text)) return text;
  throw new InputError("--out: a page's name must end in .html");
}
