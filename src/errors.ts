// Errors that are the user's to mend. Each is a few plain lines, and carries the exit status it leads to.

import { closest, distance } from "fastest-levenshtein";

export interface Place {
  file: string;
  line?: number;
  column?: number;
}

export abstract class RetrocastError extends Error {
  abstract readonly exitStatus: number;
}

/** Bad arguments or a bad input file. */
export class InputError extends RetrocastError {
  override readonly name = "InputError";
  readonly exitStatus = 2;
  readonly place: Place | undefined;

  constructor(cause: string, place?: Place) {
    super(place ? `${formatPlace(place)}: ${cause}` : cause);
    this.place = place;
  }
}

export function formatPlace({ file, line, column }: Place): string {
  return [file, line, line && column].filter(Boolean).join(":");
}

/** Quotes a piece of the user's text in a message, cut short if it is long. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 80 ? `${text.slice(0, 77)}...` : text);
}

/** Finds `word` among `known`, whatever its letter case. An exact match wins. */
export function matchWord<Word extends string>(word: string, known: readonly Word[]): Word | undefined {
  return known.find((name) => name === word) ?? known.find((name) => name.toLowerCase() === word.toLowerCase());
}

/** The message for a misspelt word: `unknown setting "shad"; did you mean "shade"?` */
export function unknownWord(kind: string, word: string, known: readonly string[]): string {
  const complaint = `unknown ${kind} ${quote(word)}`;
  if (known.length === 0) return `${complaint}; there are none`;
  const typed = word.slice(0, 80).toLowerCase();
  const lowered = known.map((name) => name.toLowerCase());
  // Swapped letters and words cut short are the commonest slips, and edit distance overrates both.
  const letters = (text: string): string => [...text].sort().join("");
  const nearest =
    lowered.find((name) => letters(name) === letters(typed)) ??
    lowered.find((name) => typed.length >= 3 && name.startsWith(typed)) ??
    closest(typed, lowered);
  const guess = `did you mean ${quote(known[lowered.indexOf(nearest)])}?`;
  const isNear = distance(typed, nearest) <= Math.max(2, typed.length / 3);
  return `${complaint}; ${guess}${isNear || known.length === 1 || known.length > 24 ? "" : ` (known: ${known.join(", ")})`}`;
}

/** Makes text safe to print: control and direction characters become visible escapes. Line feeds stay. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]|\p{Bidi_Control}/gu, (char) => {
    return `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  });
}
