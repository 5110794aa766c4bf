// Objects, actions and their values in words.

import type { ActionEntry, ObjectEntry } from "../pack/schema.ts";

export const SURFACE_KEYS = ["color", "texture", "repeat", "opacity", "glow", "sky"];

const OWN_KEYS: Record<ObjectEntry["type"], string[]> = {
  box: ["size", ...SURFACE_KEYS, "solid"],
  disc: ["radius", ...SURFACE_KEYS, "solid"],
  mesh: ["scale", "file", ...SURFACE_KEYS, "solid"],
  portal: ["size"],
  trigger: ["size", "watch", "once"],
  skyCamera: ["parallax"],
  lamp: ["color", "range"],
};

export const COLOUR_KEYS = ["color", "background", "ambient"];

export function propertiesOf(type: ObjectEntry["type"]): string[] {
  return ["name", "position", "rotation", ...OWN_KEYS[type], "spin", "visible"];
}

/** `door (box)`, or `box #12` for the twelfth object if it has no name. */
export function labelOf(objects: readonly ObjectEntry[], index: number): string {
  const { name, type } = objects[index];
  return name === undefined ? `${type} #${index + 1}` : `${name} (${type})`;
}

export function valueAt(root: unknown, path: readonly (string | number)[]): unknown {
  return path.reduce((value, step) => (value as Record<string, unknown> | undefined)?.[step], root);
}

export const hexOf = (colour: number): string => `#${colour.toString(16).padStart(6, "0")}`;

/** A checked value as it would be typed; empty if it is not set. */
export function shown(root: unknown, path: readonly (string | number)[]): string {
  const value = valueAt(root, path);
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value === "number" && COLOUR_KEYS.includes(String(path.at(-1)))) return hexOf(value);
  return Array.isArray(value) ? value.join(" ") : String(value ?? "");
}

/** What tells one unnamed object from the next: its model, its texture or its colour. */
export function lookOf(entry: ObjectEntry): string {
  const file = shown(entry, ["file"]) || shown(entry, ["texture"]);
  return file.replace(/^.*[/\\]/, "") || shown(entry, ["color"]);
}

export function summaryOf(entry: ObjectEntry): string {
  const [extent] = OWN_KEYS[entry.type];
  const parts = [`at ${entry.position.join(" ")}`, `${extent} ${shown(entry, [extent])}`];
  if (entry.rotation.some(Boolean)) parts.push(`turned ${entry.rotation.join(" ")}`);
  if (!entry.visible) parts.push("hidden");
  if (entry.type === "trigger") parts.push(entry.actions.map(describeAction).join(", ") || "no actions");
  return parts.join("  ");
}

export function describeAction(action: ActionEntry): string {
  if (action.do === "shake") return "shake";
  if (action.do === "show" || action.do === "hide") return `${action.do} ${action.target}`;
  return `${action.do} ${action.target} ${action.by ? `by ${action.by.join(" ")}` : `to ${action.to?.join(" ")}`}`;
}
