// Tiled's JSON formats (TMJ, TSJ, TJ) as elements. The forms of Tiled 1.1 and earlier become today's.

import { quote } from "../../common/text.ts";
import { JsonDocument, type JsonPath } from "../json.ts";
import { isObject } from "../schema.ts";
import { Element, spellKey } from "./element.ts";

export function elementFromJson(file: string, text: string): Element {
  const document = new JsonDocument(file, text);
  return wrap(document, document.value, []);
}

function wrap(document: JsonDocument, object: unknown, path: JsonPath): Element {
  if (!isObject(object)) throw document.error(path, "expected { ... }");
  const place = document.place(path);
  const values = new Map<string, unknown>();
  for (const [key, value] of Object.entries(object)) {
    const name = spellKey(key, document.place([...path, key]));
    if (values.has(name)) throw document.error([...path, key], `${quote(name)} is given twice`);
    if (value !== null) values.set(name, value);
  }
  modernise(values, path.at(-2) === "properties" || path.at(-2) === "value");
  return new Element(place, values, (key, index) => {
    if (index === undefined) return wrap(document, values.get(key), [...path, key]);
    return wrap(document, (values.get(key) as unknown[])[index], [...path, key, index]);
  });
}

/** Properties, tiles and a class's members may be keyed by name; the readers want lists. */
function modernise(values: Map<string, unknown>, isProperty: boolean): void {
  const members = isProperty ? values.get("value") : undefined;
  if (Array.isArray(members)) values.set("properties", members);
  const properties = isObject(members) ? members : values.get("properties");
  if (isObject(properties)) values.set("properties", Object.entries(properties).map(typedProperty));

  const [tiles, tileProperties] = [values.get("tiles") ?? {}, values.get("tileproperties") ?? {}];
  if (!isObject(tiles) || !isObject(tileProperties)) return;
  const ids = Object.keys({ ...tiles, ...tileProperties });
  const list = ids.map((id) => ({ id, properties: tileProperties[id], ...(isObject(tiles[id]) ? tiles[id] : {}) }));
  if (list.length > 0) values.set("tiles", list);
}

function typedProperty([name, value]: [string, unknown]): Record<string, unknown> {
  const types: Record<string, string> = { boolean: "bool", number: "float", object: "class" };
  return { name, value, type: types[typeof value] ?? "string" };
}
