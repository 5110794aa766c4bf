// An exported page goes to other people, so it must not tell where its files were kept.

import { basename, dirname, relative, sep } from "node:path";
import type { Code } from "../../rom/rom.ts";

/** Sources outside the program's folder keep only their names. esbuild labels a lazily loaded module with its path. */
export function anonymousCode({ text, sources, mappings }: Code): Code {
  return {
    text: text.replace(/^( {2}")(?:\.\.|[A-Z]:)\/.*\/(.*"\(.*\) \{)$/gm, "$1$2"),
    sources: sources.map((path) => (/^(\.\.|[A-Z]:)?\//.test(path) ? basename(path) : path)),
    mappings,
  };
}

/** Takes the folders of these files, and those in a guest's stack, out of a message. */
export function withoutFolders(message: string, files: Iterable<string>): string {
  const folders = [...files].flatMap((file) => [dirname(file), relative(".", dirname(file))]);
  const longestFirst = [...new Set(folders)].filter((folder) => folder.length > 1).sort((a, b) => b.length - a.length);
  const stackByName = message.replace(/^( {2}(?:in|from) ).*[\\/]/gm, "$1");
  return longestFirst.reduce((text, folder) => text.replaceAll(folder + sep, ""), stackByName);
}
