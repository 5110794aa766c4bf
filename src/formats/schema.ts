// Valibot schemas for hand-written files: letter case is forgiven, and a misspelling is refused with the nearest word.

import * as v from "valibot";
import { matchWord, slipBetween, unknownWord } from "../common/spelling.ts";
import { quote } from "../common/text.ts";

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const anyObject = v.custom<Record<string, unknown>>(
  isObject,
  (issue) => `expected { ... }, found ${typeof issue.input === "string" ? quote(issue.input) : issue.received}`,
);

const pathTo = (input: Record<string, unknown>, key: string): [v.ObjectPathItem] => [
  { type: "object", origin: "key", input, key, value: input[key] },
];

/** An object with these keys and no others. */
export function fields<const Entries extends v.ObjectEntries>(
  entries: Entries,
): v.GenericSchema<unknown, v.InferOutput<v.ObjectSchema<Entries, undefined>>> {
  const known = Object.keys(entries);
  const spellKeys = v.rawTransform<Record<string, unknown>, unknown>(({ dataset: { value }, addIssue }) => {
    const spelt: Record<string, unknown> = {};
    for (const key of Object.keys(value)) {
      const name = matchWord(key, known);
      if (name === undefined) addIssue({ message: unknownWord("key", key, known), path: pathTo(value, key) });
      else if (name in spelt) addIssue({ message: `${quote(name)} is given twice`, path: pathTo(value, key) });
      else spelt[name] = value[key];
    }
    return spelt;
  });
  return v.pipe(anyObject, spellKeys, v.object(entries) as v.GenericSchema) as never;
}

/** One of these words. `kind` names them in the message: `unknown surface "ise"`. */
export function word<const Word extends string>(kind: string, known: readonly Word[]): v.GenericSchema<unknown, Word> {
  return v.pipe(
    v.string(),
    v.rawTransform(({ dataset: { value }, addIssue }) => {
      const match = matchWord(value.trim(), known);
      if (match === undefined) addIssue({ message: unknownWord(kind, value, known) });
      return match as Word;
    }),
  );
}

/** An object whose `tag` key names the schema that it follows. */
export function tagged<const Schemas extends Record<string, v.GenericSchema>>(
  tag: string,
  schemas: Schemas,
): v.GenericSchema<unknown, v.InferOutput<Schemas[keyof Schemas]>> {
  const kinds = Object.keys(schemas);
  return v.lazy((input) => {
    if (!isObject(input)) return anyObject;
    const key = matchWord(tag, Object.keys(input)) ?? tag;
    const slip = Object.keys(input).find((name) => slipBetween(name.toLowerCase(), tag));
    if (!(key in input) && slip) return v.object({ [slip]: v.never(unknownWord("key", slip, [tag])) });
    const kind = matchWord(String(input[key]).trim(), kinds);
    return kind !== undefined && typeof input[key] === "string" ? schemas[kind] : v.object({ [key]: word(tag, kinds) });
  }) as never;
}
