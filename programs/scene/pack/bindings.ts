// Resolves the names by which triggers refer to objects.

import { type JsonDocument, type JsonPath, quote, unknownWord } from "retrocast/pack";
import { subtract } from "../geometry/vector.ts";
import { type Action, FRAMES_A_SECOND, PLAYER, type Scene, type SceneObject } from "../rom.ts";
import type { ActionEntry, ObjectEntry } from "./schema.ts";

const toFrames = (seconds: number): number => Math.round(seconds * FRAMES_A_SECOND);

export function bindTriggers(
  document: JsonDocument,
  entries: readonly ObjectEntry[],
  objects: readonly SceneObject[],
): Pick<Scene, "triggers" | "actions"> {
  const indices = indexNames(document, entries);
  const find = (name: string, path: JsonPath): number => {
    const index = indices.get(name.toLowerCase());
    if (index !== undefined) return index;
    throw document.error(
      path,
      unknownWord("object", name, ["player", ...entries.flatMap((entry) => entry.name ?? [])]),
    );
  };

  const bind = (entry: ActionEntry, trigger: number, path: JsonPath): Action => {
    const action: Action = {
      verb: entry.do,
      trigger,
      on: entry.on,
      target: entry.do === "shake" ? PLAYER : find(entry.target, [...path, "target"]),
      amount: [0, 0, 0],
      relative: false,
      delay: toFrames(entry.delay),
      duration: "seconds" in entry ? Math.max(toFrames(entry.seconds), 1) : 1,
    };
    if (entry.do === "shake") return { ...action, amount: [entry.radius, 0, 0] };
    if (entry.do === "show" || entry.do === "hide") {
      if (action.target === PLAYER) throw document.error([...path, "target"], "the player cannot be shown or hidden");
      return action;
    }
    if (entry.by && !entry.to) return { ...action, amount: entry.by, relative: true };
    if (entry.by || !entry.to) throw document.error(path, 'give one of "by" and "to"');
    if (entry.do === "rotate" || action.target === PLAYER) return { ...action, amount: entry.to };
    // The stage places a mesh by its centre, which is not its `position` in the file.
    const offCentre = subtract(entries[action.target].position, objects[action.target].position);
    return { ...action, amount: subtract(entry.to, offCentre) };
  };

  const triggers: Scene["triggers"] = [];
  const actions: Action[] = [];
  for (const [object, entry] of entries.entries()) {
    if (entry.type !== "trigger") continue;
    const path = ["objects", object];
    for (const [at, action] of entry.actions.entries()) {
      actions.push(bind(action, triggers.length, [...path, "actions", at]));
    }
    triggers.push({ object, watch: find(entry.watch, [...path, "watch"]), once: entry.once });
  }
  return { triggers, actions };
}

function indexNames(document: JsonDocument, entries: readonly ObjectEntry[]): Map<string, number> {
  const indices = new Map([["player", PLAYER]]);
  for (const [index, { name }] of entries.entries()) {
    if (name === undefined) continue;
    const holder = indices.get(name.toLowerCase());
    if (holder !== undefined) {
      const owner = holder === PLAYER ? "the player" : `objects[${holder}]`;
      throw document.error(["objects", index, "name"], `the name ${quote(name)} is taken by ${owner}`);
    }
    indices.set(name.toLowerCase(), index);
  }
  return indices;
}
