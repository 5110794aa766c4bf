import { InputError } from "../common/errors.ts";
import { knownWord } from "../common/spelling.ts";
import { quote } from "../common/text.ts";
import type { Setting } from "../guest.ts";
import type { RomHeader } from "../rom/rom.ts";

export type GivenSettings = Record<string, string | number>;

/** The value of every setting that the program declares: as given, else as packed, else its default. */
export function resolveSettings({ settings, presets }: RomHeader, given: GivenSettings = {}): GivenSettings {
  const values = Object.fromEntries(Object.entries(settings).map(([name, setting]) => [name, defaultOf(setting)]));
  for (const [typed, value] of [...Object.entries(presets), ...Object.entries(given)]) {
    const name = knownWord("setting", typed, Object.keys(settings));
    values[name] = parseValue(name, settings[name], String(value).trim());
  }
  return values;
}

/** What a setting accepts, for `list` and for messages: `on|off`, `20..100`. */
export function rangeOf(setting: Setting): string {
  if ("choices" in setting) return setting.choices.join("|");
  return "min" in setting ? `${setting.min}..${setting.max}` : (setting.example ?? "TEXT");
}

function defaultOf(setting: Setting): string | number {
  return "choices" in setting ? setting.choices[0] : setting.default;
}

function parseValue(name: string, setting: Setting, text: string): string | number {
  if ("choices" in setting) return knownWord(`${name} value`, text, setting.choices);
  if ("min" in setting) {
    const number = text === "" ? Number.NaN : Number(text);
    if (number >= setting.min && number <= setting.max && (!setting.whole || Number.isInteger(number))) return number;
    const kind = setting.whole ? "a whole number" : "a number";
    throw new InputError(`the setting ${name} takes ${kind} from ${setting.min} to ${setting.max}, not ${quote(text)}`);
  }
  if (text === setting.default || new RegExp(setting.pattern ?? "").test(text)) return text;
  throw new InputError(`the setting ${name} takes ${rangeOf(setting)}, not ${quote(text)}`);
}
