// Words as people type them: letter case is forgiven, and a misspelling is refused with the nearest right word.

import { closest, distance } from "fastest-levenshtein";
import { InputError, type Place } from "./errors.ts";
import { quote } from "./text.ts";

/** Finds `word` among `known`, whatever its letter case. An exact match wins. */
export function matchWord<Word extends string>(word: string, known: readonly Word[]): Word | undefined {
  return known.find((name) => name === word) ?? known.find((name) => name.toLowerCase() === word.toLowerCase());
}

/** The same, but a word that is not among them is refused. `kind` says what they are. */
export function knownWord<Word extends string>(
  kind: string,
  word: string,
  known: readonly Word[],
  place?: Place,
): Word {
  const match = matchWord(word, known);
  if (match === undefined) throw new InputError(unknownWord(kind, word, known), place);
  return match;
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
  const gap = distance(typed, nearest);
  const ties = known.filter((_, index) => distance(typed, lowered[index]) === gap);
  const isNear = gap <= Math.max(2, typed.length / 3) || nearest.startsWith(typed) || known.length === 1;
  const guess = quote(known[lowered.indexOf(nearest)]);
  if (isNear)
    return `${complaint}; did you mean ${gap === 1 && ties.length <= 3 ? ties.map(quote).join(" or ") : guess}?`;
  return `${complaint}; the nearest is ${guess}${known.length > 24 ? "" : ` (known: ${known.join(", ")})`}`;
}

/** The one slip that makes `typed` of `word`, if there is one: two letters swapped, or one added, dropped or changed. */
export function slipBetween(typed: string, word: string): "swap" | "letter" | undefined {
  if (typed === word) return undefined;
  let at = 0;
  while (typed[at] === word[at]) at++;
  const agreeAfter = (inTyped: number, inWord: number): boolean =>
    typed.slice(at + inTyped) === word.slice(at + inWord);
  if (typed[at] === word[at + 1] && typed[at + 1] === word[at] && agreeAfter(2, 2)) return "swap";
  return agreeAfter(1, 0) || agreeAfter(0, 1) || agreeAfter(1, 1) ? "letter" : undefined;
}
