// One part of a Tiled file, in the shape of Tiled's JSON format, with checked access to its values.

import { distance } from "fastest-levenshtein";
import { InputError, type Place } from "../../common/errors.ts";
import { knownWord, unknownWord } from "../../common/spelling.ts";
import { quote } from "../../common/text.ts";
import type { TiledColour } from "./types.ts";

/** The keys and tags that Tiled writes in the parts that are read. */
const KNOWN_KEYS = `animation backgroundcolor capsule chunk chunks class color columns compression compressionlevel data
  draworder duration editorsettings ellipse encoding fillmode firstgid format frame gid grid group height hexsidelength
  id image imageheight imagelayer imagewidth infinite item layer layers locked margin mode name nextlayerid nextobjectid
  object objectalignment objectgroup objects offsetx offsety opacity orientation parallaxoriginx parallaxoriginy
  parallaxx parallaxy point points polygon polyline probability properties property propertytype propertytypes
  renderorder repeatx repeaty rotation source spacing staggeraxis staggerindex startx starty template terrain terrains
  terraintypes text tile tilecount tiledversion tileheight tileid tileoffset tileproperties tilepropertytypes
  tilerendersize tiles tileset tilesets tilewidth tintcolor trans transformations transparentcolor type value version
  visible wangsets width x y`.split(/\s+/);
const KNOWN = new Set(KNOWN_KEYS);

/** A key in lower case. Newer versions of Tiled add keys, so an unknown one is refused only if it looks like a slip. */
export function spellKey(key: string, place: Place): string {
  const lower = key.toLowerCase();
  if (KNOWN.has(lower) || lower.length < 4 || lower.length > 24) return lower;
  const letters = (text: string): string => [...text].sort().join("");
  const isSlipFor = (known: string): boolean => {
    const edits = distance(lower, known);
    return edits === 1 || (edits === 2 && letters(lower) === letters(known));
  };
  const meant = KNOWN_KEYS.filter(isSlipFor);
  if (meant.length > 0) throw new InputError(unknownWord("key", key, meant), place);
  return lower;
}

/** Values are JSON's, or XML's strings. Parts within this one are `Element`s, or become them through `wrap`. */
export class Element {
  readonly place: Place;
  readonly values: ReadonlyMap<string, unknown>;
  readonly #wrap: (key: string, index?: number) => Element;

  constructor(place: Place, values: ReadonlyMap<string, unknown>, wrap?: (key: string, index?: number) => Element) {
    this.place = place;
    this.values = values;
    this.#wrap =
      wrap ??
      ((key) => {
        throw this.error(`${key} should be an element, not an attribute`);
      });
  }

  error(cause: string): InputError {
    return new InputError(cause, this.place);
  }

  has(key: string): boolean {
    return this.values.has(key);
  }

  text(key: string, fallback?: string): string {
    const value = this.#value(key, fallback);
    if (typeof value === "object") throw this.#expected(key, "text");
    return String(value);
  }

  number(key: string, fallback?: number): number {
    const value = this.#value(key, fallback);
    const number = typeof value === "string" && value.trim() !== "" ? Number(value) : value;
    if (typeof number !== "number" || !Number.isFinite(number)) throw this.#expected(key, "a number");
    return number;
  }

  integer(key: string, least: number, fallback?: number): number {
    const number = this.number(key, fallback);
    if (!Number.isSafeInteger(number)) throw this.#expected(key, "a whole number");
    if (number < least) throw this.#expected(key, `at least ${least}`);
    return number;
  }

  flag(key: string, fallback: boolean): boolean {
    const text = this.text(key, String(fallback)).trim().toLowerCase();
    if (!["0", "1", "false", "true"].includes(text)) throw this.#expected(key, "true or false");
    return text === "1" || text === "true";
  }

  /** One of these words; the first if the key is missing or empty. */
  word<const Word extends string>(key: string, known: readonly Word[]): Word {
    return knownWord(key, this.text(key, "").trim() || known[0], known, this.place);
  }

  /** `#RRGGBB` or `#AARRGGBB`, with or without the `#`. */
  colour(key: string): TiledColour | undefined {
    const digits = this.text(key, "").trim().replace(/^#/, "");
    if (digits === "") return undefined;
    if (!/^([\da-f]{2}){3,4}$/i.test(digits)) throw this.#expected(key, "a colour such as #ff00ff");
    const [alpha, red, green, blue] = Buffer.from(digits.padStart(8, "f"), "hex");
    return [red, green, blue, alpha];
  }

  child(key: string): Element | undefined {
    const value = this.values.get(key);
    return value === undefined || value instanceof Element ? value : this.#wrap(key);
  }

  children(key: string): Element[] {
    const list = this.values.get(key) ?? [];
    if (!Array.isArray(list)) throw this.#expected(key, "a list");
    return list.map((item, index) => (item instanceof Element ? item : this.#wrap(key, index)));
  }

  #value(key: string, fallback: unknown): unknown {
    const value = this.values.get(key) ?? fallback;
    if (value === undefined) throw this.error(`${quote(key)} is missing`);
    return value;
  }

  #expected(key: string, what: string): InputError {
    const value = this.values.get(key);
    const found = typeof value === "object" ? "a list or an object" : quote(String(value));
    return this.error(`${key}: expected ${what}, found ${found}`);
  }
}
