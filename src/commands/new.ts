import { Command } from "commander";
import { InputError } from "../errors.ts";
import { shellCommand } from "../play/shell.ts";
import { print } from "./output.ts";

export function newCommand(): Command {
  return new Command("new")
    .description("make a small project: a guest for two machines, with its picture test")
    .argument("<name>", "the folder to make")
    .action(makeProject);
}

async function makeProject(folder: string): Promise<void> {
  if (folder.trim() === "") throw new InputError("new: the project needs a name");
  const { projectFiles } = await import("../project/files.ts");
  const { writeAllOrNone } = await import("../project/write.ts");
  const files = await projectFiles(folder);
  writeAllOrNone(folder, files);

  print(`Made ${folder}: ${[...files.keys()].join(", ")}

  ${shellCommand("cd", folder.startsWith("-") ? `./${folder}` : folder)}
  npm test     # the picture test, on both machines
  npm start    # play it in the browser, and edit main.ts`);
}
