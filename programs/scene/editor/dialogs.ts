// The two kinds of question: a line to type, and a list to choose from. Escape cancels either.

import type { Hint, Key } from "retrocast/terminal";
import { clamp } from "../geometry/vector.ts";
import { type Editor, nameOf } from "./editor.ts";
import { drawPanel, type Panel, type Row } from "./screen/panel.ts";

const CANCEL_KEYS = ["Escape", "^C", "^Q"];
const LIST_STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1, PageUp: -10, PageDown: 10 };
const LONGEST_TEXT = 4096;

class Field {
  text: string;
  cursor: number;
  isFresh: boolean;

  constructor(text = "", isFresh = false) {
    this.text = text;
    this.cursor = [...text].length;
    this.isFresh = isFresh;
  }

  edit(key: Key): void {
    const name = nameOf(key);
    const typed = key.control ? [] : [...key.text.replace(/\p{Cc}/gu, "").slice(0, LONGEST_TEXT)];
    const isErased = name === "^U" || (this.isFresh && (typed.length > 0 || name === "Backspace" || name === "Delete"));
    const characters = isErased ? [] : [...this.text];
    const moves: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };
    let cursor = clamp(this.cursor + (moves[name] ?? 0), 0, characters.length);
    if (name === "Backspace" && cursor > 0) characters.splice(--cursor, 1);
    else characters.splice(cursor, name === "Delete" ? 1 : 0, ...typed);
    this.text = characters.join("");
    this.cursor = cursor + typed.length;
    this.isFresh = false;
  }
}

type Heading = Pick<Panel, "title" | "note" | "columns">;

/** Asks until `accept` takes the text without an `InputError`. Returns whether it did. */
export async function ask(
  editor: Editor,
  question: Heading & { text?: string },
  accept: (text: string) => void,
): Promise<boolean> {
  const hints: Hint[] = [
    ["Enter", "accept"],
    ["Esc", "cancel"],
    ["^U", "clear"],
  ];
  const field = new Field(question.text, true);
  let problem = "";
  for (;;) {
    const key = await editor.nextKey({ hints, overlay: (cells) => drawPanel(cells, { ...question, field, problem }) });
    if (CANCEL_KEYS.includes(nameOf(key))) return false;
    if (key.code !== "Enter") {
      field.edit(key);
      continue;
    }
    try {
      accept(field.text.trim());
      return true;
    } catch (error) {
      problem = editor.explain(error);
    }
  }
}

export interface Choice<Value> extends Row {
  value: Value;
  /** Choosing it only puts this in the field, as a folder does. */
  completion?: string;
}

interface List<Value> extends Heading {
  /** A list whose choices have no `key` is narrowed by typing. A function does its own narrowing. */
  choices: Choice<Value>[] | ((typed: string) => Choice<Value>[]);
  current?: number;
  /** Called with the value under the cursor, to show it in the view. */
  preview?(value: Value): void;
}

export async function choose<Value>(editor: Editor, list: List<Value>): Promise<Value | undefined> {
  const { choices } = list;
  const hasKeys = Array.isArray(choices) && choices.some(({ key }) => key);
  const hints: Hint[] = [
    ["↑↓", "move"],
    ["Enter", "choose"],
    ["Esc", "back"],
    hasKeys ? ["Letter", "choose at once"] : ["Type", "to narrow the list"],
  ];
  let field = new Field();
  let current = list.current ?? 0;
  for (;;) {
    const rows = Array.isArray(choices) ? matching(choices, field.text) : choices(field.text);
    current = clamp(current, 0, Math.max(rows.length - 1, 0));
    if (rows.length > 0) list.preview?.(rows[current].value);
    const panel = { ...list, rows, current, field: field.text ? field : undefined };
    const problem = rows.length === 0 ? "Nothing matches." : "";
    const key = await editor.nextKey({ hints, overlay: (cells) => drawPanel(cells, { ...panel, problem }) });
    const name = nameOf(key);
    if (CANCEL_KEYS.includes(name)) return undefined;

    const chosen = name === "Enter" ? rows[current] : rows.find((row) => row.key === name);
    const completion = (name === "Tab" ? rows[current] : chosen)?.completion;
    if (completion !== undefined) [field, current] = [new Field(completion), 0];
    else if (chosen) return chosen.value;
    else if (name in LIST_STEPS) current += LIST_STEPS[name];
    else if (!hasKeys) {
      const before = field.text;
      field.edit(key);
      if (field.text !== before) current = 0;
    }
  }
}

/** Labels that are the text come first, then those that start with it, then rows that hold it. */
export function matching<Entry extends Row>(rows: Entry[], typed: string): Entry[] {
  const wanted = typed.trim().toLowerCase();
  if (wanted === "") return rows;
  const rank = ({ label }: Row): number => {
    const lowered = label.toLowerCase();
    return lowered === wanted || lowered.startsWith(`${wanted} `) ? 0 : lowered.startsWith(wanted) ? 1 : 2;
  };
  return rows
    .filter(({ label, detail = "" }) => `${label} ${detail}`.toLowerCase().includes(wanted))
    .sort((a, b) => rank(a) - rank(b));
}
