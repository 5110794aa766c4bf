// From a level's words to the tables that the guest reads, and the lists of pictures that those tables number.

import { lzssPack } from "retrocast/lib";
import { checkLimit, type Image, InputError, unknownWord } from "retrocast/pack";
import {
  FIRST_KIND,
  fixed,
  KIND_FIELDS,
  type Kinds,
  type LevelData,
  NO_JAMB,
  type ObjectType,
  Shape,
  Surface,
} from "../rom.ts";
import { Layout } from "./layout.ts";
import { isSlipOf, LEVEL_LIMITS, type Level, type Words } from "./level.ts";
import type { Picture, Pictures } from "./pictures.ts";

const TICKS_A_SECOND = 35;
const MOST_KINDS = 256 - FIRST_KIND;
const PLAIN_GREYS = { floor: 112, ceiling: 56 };

type Kind = Partial<Record<keyof Kinds, number>>;

/** On the LCD a door is drawn differently from a wall with the same picture. */
export interface WallArt {
  picture: Picture;
  isDoor: boolean;
}

export interface ArtList {
  walls: WallArt[];
  flats: Picture[];
  sprites: Picture[];
}

/** Numbers things from 0 in the order that they first turn up. */
class Numbering<Item> {
  readonly items: Item[] = [];
  readonly #numbers = new Map<unknown, number>();

  /** Items with the same `identity` are one. */
  of(item: Item, identity: unknown = item): number {
    if (!this.#numbers.has(identity)) this.#numbers.set(identity, this.items.push(item) - 1);
    return this.#numbers.get(identity) as number;
  }
}

export function compileLevel(level: Level, pictures: Pictures): { data: LevelData; art: ArtList } {
  const { file, width, height, player, statusBar } = level;
  const layout = new Layout(level);
  const [faces, walls] = [new Numbering<Picture>(), new Numbering<WallArt>()];
  const [flats, sprites] = [new Numbering<Picture>(), new Numbering<Picture>()];
  const textureOf = (picture: Picture, isDoor = false): number =>
    walls.of({ picture, isDoor }, `${faces.of(picture)} ${isDoor}`);
  const keys = nameKeys(level);
  const keyBit = (name: string | undefined): number => (name === undefined ? 0 : 1 << keys.indexOf(name));

  const kinds = new Numbering<Kind>();
  const kindOf = (kind: Kind): number => FIRST_KIND + kinds.of(kind, KIND_FIELDS.map((field) => kind[field]).join());
  const [floors, ceilings] = [layout.flats("floor"), layout.flats("ceiling")];
  const plain = { floor: pictures.adopt(grey(PLAIN_GREYS.floor)), ceiling: pictures.adopt(grey(PLAIN_GREYS.ceiling)) };
  const { centres, pulledBy } = layout.attractors();

  const kindAt = (words: Words, cell: number): number => {
    const [exit, bounce] = [Number(words.exit ?? false), words.surface === "bounce" ? Surface.bounce : Surface.plain];
    if (words.wall) return kindOf({ shape: Shape.wall, texture: textureOf(words.wall), surface: bounce, exit });
    // No ray gets here. Filling it keeps whatever moves inside the map.
    if (!layout.isReached(cell)) return kindOf({ shape: Shape.wall, texture: 0, surface: Surface.plain, exit: 0 });
    const open: Kind = {
      shape: Shape.open,
      floor: flats.of(floors[cell] ?? plain.floor),
      ceiling: flats.of(ceilings[cell] ?? plain.ceiling),
      surface: words.surface && words.surface !== "attractor" ? Surface[words.surface] : Surface.plain,
      attractor: pulledBy[cell],
      exit,
    };
    if (words.pushwall) {
      const block = { texture: textureOf(words.pushwall), surface: bounce, exit: 0 };
      const settled = kindOf({ ...block, shape: Shape.wall });
      return kindOf({ ...block, shape: Shape.pushwall, beneath: kindOf(open), settled });
    }
    if (!words.door) return kindOf(open);
    const shape = layout.isDoorAcrossX(cell) ? Shape.doorX : Shape.doorY;
    const jamb = words.jamb && textureOf(words.jamb);
    return kindOf({ ...open, shape, texture: textureOf(words.door, true), jamb, lock: keyBit(words.lock) });
  };
  const cells = level.cells.map(kindAt);
  checkLimit("the level", kinds.items.length, "kinds of cell", MOST_KINDS, { file });

  const types = new Numbering<ObjectType>();
  const objects = level.objects.filter((object) => layout.isReached(layout.cellUnder(object, "an object stands")));
  const objectTypes = objects.map(({ words }) => {
    const type = { ...objectType(words), sprite: sprites.of(words.sprite as Picture), key: keyBit(words.key) };
    return types.of(type, JSON.stringify(type));
  });
  const keySprites = keys.flatMap((key) => {
    const sprite = level.objects.find(({ words }) => words.key === key)?.words.sprite;
    return sprite ? [sprites.of(sprite)] : [];
  });
  const imageCount = walls.items.length + flats.items.length + sprites.items.length;
  checkLimit("the level", imageCount, "images", LEVEL_LIMITS.images, { file });

  const data: LevelData = {
    width,
    height,
    cells: lzssPack(Uint8Array.from(cells)),
    kinds: kindTables(kinds.items),
    attractors: centres,
    start: { x: fixed(player.x), y: fixed(player.y), angle: wrapAngle(player.words.angle ?? 0) },
    objects: {
      x: Int32Array.from(objects, ({ x }) => fixed(x)),
      y: Int32Array.from(objects, ({ y }) => fixed(y)),
      type: Uint16Array.from(objectTypes),
    },
    objectTypes: types.items,
    keySprites: Uint8Array.from(keySprites),
    statusBar,
  };
  return { data, art: { walls: walls.items, flats: flats.items, sprites: sprites.items } };
}

/** The names of the keys that can be found, then of the locks that have none. */
function nameKeys({ cells, objects, file }: Level): string[] {
  const keys = [...new Set(objects.flatMap(({ words }) => words.key ?? []))];
  const locks = [...new Set(cells.flatMap(({ door, lock }) => (door && lock) ?? []))];
  const names = [...new Set([...keys, ...locks])];
  checkLimit("the level", names.length, "names of keys", LEVEL_LIMITS.keys, { file });
  const spareKeys = keys.filter((key) => !locks.includes(key));
  const slip = locks.find((lock) => !keys.includes(lock) && spareKeys.some((key) => isSlipOf(lock, key)));
  if (slip) throw new InputError(`a door's lock has an ${unknownWord("key", slip, keys)}`, { file });
  return names;
}

function objectType(words: Words): Omit<ObjectType, "sprite" | "key"> {
  const { size = 1, solid = false, treasure = 0, speed = 0, angle = 0 } = words;
  const [step, radians] = [speed / TICKS_A_SECOND, (angle * Math.PI) / 180];
  const velocity: ObjectType["velocity"] = [fixed(step * Math.cos(radians)) | 0, fixed(step * Math.sin(radians)) | 0];
  return { size: Math.round(size * 256), solid, treasure, velocity };
}

function kindTables(kinds: Kind[]): Kinds {
  const all = [...Array.from({ length: FIRST_KIND }, (): Kind => ({})), ...kinds];
  const table = (field: keyof Kinds): Uint8Array =>
    Uint8Array.from(all, (kind) => kind[field] ?? (field === "jamb" ? NO_JAMB : 0));
  return Object.fromEntries(KIND_FIELDS.map((field) => [field, table(field)])) as Kinds;
}

function wrapAngle(degrees: number): number {
  const turn = fixed(360);
  return ((fixed(degrees) % turn) + turn) % turn;
}

function grey(tone: number): Image {
  return { width: 1, height: 1, rgba: Uint8Array.of(tone, tone, tone, 255) };
}
