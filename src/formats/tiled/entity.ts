// The class and custom properties that any part of a map may have.

import { quote } from "../../common/text.ts";
import type { Element } from "./element.ts";
import type { TiledEntity, TiledProperties, TiledProperty } from "./types.ts";

const TYPES = ["string", "int", "float", "bool", "color", "file", "object", "class", "list"] as const;
const NONE: TiledProperties = new Map();

/** For maps, layers and tilesets, whose `type` says what kind of thing they are. */
export function readEntity(element: Element): TiledEntity {
  return { className: element.text("class", "").trim(), properties: readProperties(element), place: element.place };
}

/** For tiles and objects, whose class is called `type` in every version of Tiled but 1.9. */
export function readTypedEntity(element: Element): TiledEntity {
  const entity = readEntity(element);
  return { ...entity, className: entity.className || element.text("type", "").trim() };
}

/** Later ones override earlier ones. */
export function mergeProperties(...sources: (TiledProperties | undefined)[]): TiledProperties {
  const filled = sources.filter((source): source is TiledProperties => Boolean(source?.size));
  return filled.length > 1 ? new Map(filled.flatMap((source) => [...source])) : (filled[0] ?? NONE);
}

function readProperties(owner: Element): TiledProperties {
  if (!owner.has("properties")) return NONE;
  const properties = new Map<string, TiledProperty>();
  for (const [index, element] of owner.children("properties").entries()) {
    const name = element.text("name", String(index)).trim();
    if (properties.has(name.toLowerCase())) throw element.error(`the property ${quote(name)} is given twice`);
    const type = element.word("type", TYPES);
    properties.set(name.toLowerCase(), { name, type, value: readValue(element, type), place: element.place });
  }
  return properties;
}

function readValue(property: Element, type: (typeof TYPES)[number]): TiledProperty["value"] {
  if (type === "class" || type === "list") return readProperties(property);
  if (type === "int" || type === "float" || type === "object") return property.number("value");
  return type === "bool" ? property.flag("value", false) : property.text("value", "");
}
