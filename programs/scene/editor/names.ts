// Triggers refer to objects by name, so a change of name or a deletion must reach them too.

import type { JsonPath } from "retrocast/pack";
import { PLAYER } from "../rom.ts";
import type { Draft } from "./file/draft.ts";
import { withValue } from "./file/json-edit.ts";

/** `door2` for `door`, `box4` for `box3` or `box`: the first that no object has. */
export function freshName({ objects }: Draft, like: string): string {
  const taken = new Set(objects.map(({ name }) => name?.toLowerCase()));
  const stem = like.replace(/\d+$/, "");
  let number = taken.has(stem.toLowerCase()) ? 2 : 1;
  while (taken.has(`${stem}${number}`.toLowerCase())) number++;
  return `${stem}${number}`;
}

/** An object's name, and the text in which it has it: one that had none is given one. */
export function named(draft: Draft, object: number): { name: string; text: string } {
  if (object === PLAYER) return { name: "player", text: draft.text };
  const { type, name = freshName(draft, type) } = draft.objects[object];
  const isNew = draft.objects[object].name === undefined;
  return { name, text: isNew ? withValue(draft.text, ["objects", object, "name"], name) : draft.text };
}

/** The `watch` and `target` keys that name this object, in the order of the file. */
export function referencesTo({ objects }: Draft, object: number): JsonPath[] {
  const isIt = (name: string): boolean => name.toLowerCase() === objects[object].name?.toLowerCase();
  return objects.flatMap((entry, index): JsonPath[] => {
    if (entry.type !== "trigger") return [];
    const targets = entry.actions.flatMap((action, at) =>
      "target" in action && isIt(action.target) ? [["objects", index, "actions", at, "target"]] : [],
    );
    return isIt(entry.watch) ? [["objects", index, "watch"], ...targets] : targets;
  });
}
