// Changes to JSON text that leave all else as it was typed: comments, spacing, letter case and line endings.
// jsonc-parser's own `modify` lays out the neighbours anew, and drops the comments beside what it removes.

import jsonc, { type Node } from "jsonc-parser";
import { type JsonPath, matchWord } from "retrocast/pack";

const PARSING = { allowTrailingComma: true };
const COMMENTS_AND_SPACE = /^(?:\s|\/\/.*|\/\*[\s\S]*?\*\/)*/;

/** A value on one line, spaced as people write it. */
export function inline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(inline).join(", ")}]`;
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  const pairs = Object.entries(value).filter(([, part]) => part !== undefined);
  return pairs.length === 0 ? "{}" : `{ ${pairs.map(([key, part]) => `"${key}": ${inline(part)}`).join(", ")} }`;
}

/** The text of the value at `path`, if there is one. Keys match in any letter case. */
export function sourceAt(text: string, path: JsonPath): string | undefined {
  const { node, rest } = descend(text, path);
  return rest.length === 0 ? text.slice(node.offset, endOf(node)) : undefined;
}

/** Sets a value, making the objects that lead to it. `undefined` removes it. */
export function withValue(text: string, path: JsonPath, value: unknown): string {
  const { node, rest } = descend(text, path);
  if (value === undefined) return rest.length > 0 ? text : remove(text, node);
  if (rest.length === 0) return replace(text, node, value);
  const nested = rest.slice(1).reduceRight((inner, key) => ({ [key]: inner }), value);
  return append(text, node, `"${rest[0]}": ${inline(nested)}`, false);
}

/** Adds this JSON text to the end of the list at `path`, making the list if need be. */
export function withItem(text: string, path: JsonPath, source: string): string {
  const listed = sourceAt(text, path) === undefined ? withValue(text, path, []) : text;
  return append(listed, descend(listed, path).node, source, true);
}

const endOf = (node: Node): number => node.offset + node.length;
const splice = (text: string, start: number, end: number, middle = ""): string =>
  text.slice(0, start) + middle + text.slice(end);
const lineStart = (text: string, at: number): number => text.lastIndexOf("\n", at) + 1;
const indentAt = (text: string, at: number): string => /^[ \t]*/.exec(text.slice(lineStart(text, at)))?.[0] ?? "";
const startsLine = (text: string, at: number): boolean => lineStart(text, at) + indentAt(text, at).length === at;

/** The deepest node along `path`, and the steps that could not be taken. */
function descend(text: string, path: JsonPath): { node: Node; rest: JsonPath } {
  let node = jsonc.parseTree(text, [], PARSING) as Node;
  for (const [depth, step] of path.entries()) {
    const keys = node.type === "object" ? (node.children ?? []).map((pair) => pair.children?.[0].value) : [];
    const child = jsonc.findNodeAtLocation(node, [typeof step === "string" ? (matchWord(step, keys) ?? step) : step]);
    if (!child) return { node, rest: path.slice(depth) };
    node = child;
  }
  return { node, rest: [] };
}

/** Of a vector, only the numbers that differ are written. */
function replace(text: string, node: Node, value: unknown): string {
  const parts = node.type === "array" ? node.children : undefined;
  if (Array.isArray(value) && parts?.length === value.length) {
    return parts.reduceRight((changed, part, at) => replace(changed, part, value[at]), text);
  }
  return node.value === value ? text : splice(text, node.offset, endOf(node), inline(value));
}

/** Where the comma after a member is, if it has one. */
function commaAfter(text: string, member: Node): number | undefined {
  const next = endOf(member) + (COMMENTS_AND_SPACE.exec(text.slice(endOf(member)))?.[0].length ?? 0);
  return text[next] === "," ? next : undefined;
}

function append(text: string, parent: Node, source: string, wantsLine: boolean): string {
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  const members = parent.children ?? [];
  const last = members.at(-1);
  const close = endOf(parent) - 1;
  const afterComments = text.slice(0, close).trimEnd().length;
  if (!last) {
    const isBare = afterComments === parent.offset + 1;
    if (isBare && !wantsLine && parent.parent) return splice(text, afterComments, close, ` ${source} `);
    const indent = indentAt(text, parent.offset);
    const deeper = indent + (/^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ");
    return splice(text, afterComments, close, newline + deeper + source + newline + indent);
  }
  if (!startsLine(text, members[0].offset)) return splice(text, endOf(last), endOf(last), `, ${source}`);

  const hasTrailingComma = commaAfter(text, last) !== undefined;
  const line = newline + indentAt(text, members[0].offset) + source + (hasTrailingComma ? "," : "");
  const added = splice(text, afterComments, afterComments, line);
  return hasTrailingComma ? added : splice(added, endOf(last), endOf(last), ",");
}

function remove(text: string, node: Node): string {
  const member = node.parent?.type === "property" ? node.parent : node;
  const members = member.parent?.children ?? [];
  const comma = commaAfter(text, member);
  const rest = cut(comma === undefined ? text : splice(text, comma, comma + 1), member);
  // The last member takes the comma before it along.
  const previous = comma === undefined ? members[members.indexOf(member) - 1] : undefined;
  const before = previous && commaAfter(rest, previous);
  return before === undefined ? rest : splice(rest, before, before + 1);
}

/** Takes out a member with the spaces beside it, and its line if that is left blank. */
function cut(text: string, member: Node): string {
  const [space, newline = ""] = /^([ \t]*)(\r?\n)?/.exec(text.slice(endOf(member)))?.slice(1) ?? [];
  const end = endOf(member) + space.length;
  if (!startsLine(text, member.offset)) {
    const isFirst = member.parent?.children?.[0] === member;
    if (isFirst) return splice(text, member.offset, end);
    return splice(text, text.slice(0, member.offset).trimEnd().length, endOf(member));
  }
  return newline
    ? splice(text, lineStart(text, member.offset), end + newline.length)
    : splice(text, member.offset, end);
}
