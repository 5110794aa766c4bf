import { Command } from "commander";
import { InputError } from "../common/errors.ts";
import { shellCommand } from "../report/shell.ts";
import { print } from "./shared/output.ts";

export function newCommand(): Command {
  return new Command("new")
    .description("make a small project: a guest for two machines, with its picture test")
    .argument("<name>", "the folder to make")
    .action(makeProject);
}

async function makeProject(folder: string): Promise<void> {
  if (folder.trim() === "") throw new InputError("new: the project needs a name");
  const { projectFiles } = await import("./new/project.ts");
  const { writeAllOrNone } = await import("../files/write-all.ts");
  const files = await projectFiles(folder);
  writeAllOrNone(folder, files);

  print(`Made ${folder}: ${[...files.keys()].join(", ")}

  ${shellCommand("cd", folder.startsWith("-") ? `./${folder}` : folder)}
  npm test     # the picture test, on both machines
  npm start    # play it in the browser, and edit main.ts`);
}
