import { Command } from "commander";
import { InputError } from "../common/errors.ts";
import { knownWord } from "../common/spelling.ts";
import { shellCommand } from "../report/shell.ts";
import { ASSEMBLY, ASSEMBLY_KINDS, type AssemblyKind } from "./new/kinds.ts";
import { print } from "./shared/output.ts";

export function newCommand(): Command {
  return new Command("new")
    .description("make a small project: a guest for two machines, or an assembly program, with its picture test")
    .argument("<name>", "the folder to make")
    .option("--for <calculator|dos>", "write it in Z80 or x86 assembly", (text: string) =>
      knownWord("kind", text, ASSEMBLY_KINDS, { file: "--for" }),
    )
    .action(makeProject);
}

async function makeProject(folder: string, { for: kind }: { for?: AssemblyKind }): Promise<void> {
  if (folder.trim() === "") throw new InputError("new: the project needs a name");
  const { projectFiles } = await import("./new/project.ts");
  const { writeAllOrNone } = await import("../files/write-all.ts");
  const files = await projectFiles(folder, kind);
  writeAllOrNone(folder, files);

  const [test, change] = kind
    ? [
        `builds it with ${ASSEMBLY[kind].assembler}, and checks its picture and its budget`,
        "build it with npm run build",
      ]
    : ["checks its pictures on both machines", "save main.ts"];
  // cmd has no comments, so the commands stand alone on their lines.
  print(`Made ${folder}: ${[...files.keys()].join(", ")}

  ${shellCommand("cd", folder.startsWith("-") ? `./${folder}` : folder)}
  npm test
  npm start

npm test ${test}.
npm start plays it in a browser, and reloads it each time that you ${change}.`);
}
