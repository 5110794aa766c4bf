import { Command } from "commander";
import { InputError } from "../errors.ts";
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

  const path = folder.startsWith("-") ? `./${folder}` : folder;
  const quoted = /^[\p{L}\p{N}_./-]+$/u.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
  print(`Made ${folder}: ${[...files.keys()].join(", ")}

  cd ${quoted}
  npm test     # the picture test, on both machines
  npm start    # play it in the browser, and edit main.ts`);
}
