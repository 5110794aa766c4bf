// Walks JSON text by its punctuation alone. That is quick and needs no memory, even for a map of millions of numbers.

import jsonc from "jsonc-parser";
import { matchWord } from "../common/spelling.ts";

export type JsonPath = readonly (string | number)[];

const IS_MARK = new Uint8Array(128).map((_, code) => +"{}[]:,".includes(String.fromCharCode(code)));

/** Visits each of `{}[]:,` outside strings and comments, until `visit` returns true. */
function forEachMark(text: string, from: number, visit: (mark: string, at: number) => boolean): void {
  for (let at = from; at < text.length; at++) {
    const char = text[at];
    if (char === '"') for (at++; at < text.length && text[at] !== '"'; ) at += text[at] === "\\" ? 2 : 1;
    else if (char === "/") at = Math.max(at, afterComment(text, at) - 1);
    else if (IS_MARK[text.charCodeAt(at)] && visit(char, at)) return;
  }
}

function afterComment(text: string, at: number): number {
  if (text[at + 1] !== "/" && text[at + 1] !== "*") return at;
  const scanner = jsonc.createScanner(text);
  scanner.setPosition(at);
  scanner.scan();
  return scanner.getPosition();
}

const stepIn = (mark: string): number => (mark === "{" || mark === "[" ? 1 : mark === "}" || mark === "]" ? -1 : 0);

/** How much the text holds. `tooDeepAt` is where it first nests deeper than `deepest`, and ends the count. */
export function measureJson(text: string, deepest: number) {
  const size = { values: 0, containers: 0, keys: 0, tooDeepAt: -1 };
  let depth = 0;
  forEachMark(text, 0, (mark, at) => {
    if (mark === ",") size.values++;
    else if (mark === ":") size.keys++;
    else if (stepIn(mark) < 0) depth--;
    else {
      size.containers++;
      if (++depth > deepest) size.tooDeepAt = at;
    }
    return size.tooDeepAt >= 0;
  });
  return size;
}

/** Where the value at `path` starts, or else its nearest parent. */
export function offsetOf(text: string, path: JsonPath): number {
  let offset = tokenAt(text, 0).offset;
  for (const step of path) {
    const child = typeof step === "number" ? itemOffset(text, offset, step) : memberOffset(text, offset, step);
    if (child === undefined) break;
    offset = child;
  }
  return offset;
}

export function lineAndColumn(text: string, offset: number): { line: number; column: number } {
  let [line, lineStart] = [1, 0];
  for (let at = 0; at < offset; at++) {
    if (text[at] !== "\n" && (text[at] !== "\r" || text[at + 1] === "\n")) continue;
    line++;
    lineStart = at + 1;
  }
  return { line, column: offset - lineStart + 1 };
}

function tokenAt(text: string, from: number): { offset: number; value: string } {
  const scanner = jsonc.createScanner(text, true);
  scanner.setPosition(from);
  scanner.scan();
  return { offset: scanner.getTokenOffset(), value: scanner.getTokenValue() };
}

/** Visits the opening bracket, the commas and the colons of one object or array, but not of those inside it. */
function forEachOwnMark(text: string, start: number, visit: (mark: string, at: number) => boolean): void {
  let depth = 0;
  forEachMark(text, start, (mark, at) => {
    depth += stepIn(mark);
    return depth === 0 || (depth === 1 && stepIn(mark) >= 0 && visit(mark, at));
  });
}

function itemOffset(text: string, start: number, index: number): number | undefined {
  if (text[start] !== "[") return undefined;
  let [seen, offset] = [0, undefined as number | undefined];
  forEachOwnMark(text, start, (_, at) => {
    if (seen++ === index) offset = tokenAt(text, at + 1).offset;
    return offset !== undefined;
  });
  return offset;
}

function memberOffset(text: string, start: number, name: string): number | undefined {
  if (text[start] !== "{") return undefined;
  const colons = new Map<string, number>();
  let key = "";
  forEachOwnMark(text, start, (mark, at) => {
    if (mark === ":") colons.set(key, at);
    else key = tokenAt(text, at + 1).value;
    return colons.has(name);
  });
  const match = matchWord(name, [...colons.keys()]);
  return match === undefined ? undefined : tokenAt(text, (colons.get(match) as number) + 1).offset;
}
