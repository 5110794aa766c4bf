// An orthogonal Tiled map as engines see it, whichever of Tiled's formats it was saved in.
// Templates are applied and groups are flattened. Everything has a `place`, for `new InputError(cause, place)`.

import type { Image } from "../../art/image.ts";
import type { Place } from "../../common/errors.ts";

/** A gid is a tile's number in the map, with these bits above it. 0 is an empty cell. The diagonal flip comes first. */
export const Flip = { horizontal: 0x8000_0000, vertical: 0x4000_0000, diagonal: 0x2000_0000 } as const;

/** Each from 0 to 255. */
export type TiledColour = readonly [red: number, green: number, blue: number, alpha: number];

export interface TiledProperty {
  /** As the file spells it. */
  name: string;
  /** `string`, `int`, `float`, `bool`, `color`, `file`, `object` (whose value is an object's id), `class` or `list`. */
  type: string;
  /** A class has its members here, and a list its items, named "0", "1" and so on. */
  value: string | number | boolean | TiledProperties;
  /** In the file that defines it, so `files.find(value, place)` finds what a path names. */
  place: Place;
}

/** Custom properties, by their names in lower case. */
export type TiledProperties = ReadonlyMap<string, TiledProperty>;

/** What maps, layers, tilesets, tiles and objects all have. */
export interface TiledEntity {
  /** `class`, or `type` as most versions of Tiled write it; "" if it has none. */
  className: string;
  properties: TiledProperties;
  place: Place;
}

export interface TiledMap extends TiledEntity {
  /** The first column and row: 0 unless the map is infinite, when they are its chunks' and may be negative. */
  left: number;
  top: number;
  /** In cells. */
  width: number;
  height: number;
  /** A cell's size in pixels. */
  tileWidth: number;
  tileHeight: number;
  /** The order in which one layer's cells are drawn, which shows where tiles overlap. */
  renderOrder: "right-down" | "right-up" | "left-down" | "left-up";
  background: TiledColour | undefined;
  /** Bottom first, hidden ones included. */
  layers: TiledLayer[];
  /** The tile of a gid from this map's layers or objects, whatever its flip bits. Undefined for an empty cell. */
  tile(gid: number): TiledTile | undefined;
}

export type TiledLayer = TiledTileLayer | TiledObjectLayer | TiledImageLayer;

/** Visibility, opacity, offset, tint and properties include those of the groups that hold the layer. */
export interface TiledLayerBase extends TiledEntity {
  name: string;
  visible: boolean;
  /** 0 to 1. */
  opacity: number;
  /** In pixels. */
  offsetX: number;
  offsetY: number;
  /** Multiplies the layer's colours; white if it has none. */
  tint: TiledColour;
}

export interface TiledTileLayer extends TiledLayerBase {
  kind: "tiles";
  /** The whole map, row by row: cell (x, y) is at `(y - map.top) * map.width + (x - map.left)`. */
  gids: Uint32Array;
}

export interface TiledObjectLayer extends TiledLayerBase {
  kind: "objects";
  /** `topdown` draws by `y`; `index` draws in the order of `objects`, which is the file's. */
  drawOrder: "topdown" | "index";
  objects: TiledObject[];
}

export interface TiledImageLayer extends TiledLayerBase {
  kind: "image";
  /** Read on first use. Undefined if the layer names none. */
  image(): Image | undefined;
  repeatX: boolean;
  repeatY: boolean;
}

/** Its class and properties are its own, then its template's, then its tile's, as Tiled shows them. */
export interface TiledObject extends TiledEntity {
  id: number;
  name: string;
  shape: "tile" | "rectangle" | "point" | "ellipse" | "capsule" | "polygon" | "polyline" | "text";
  /** With flip bits; 0 unless the shape is `tile`. */
  gid: number;
  visible: boolean;
  /** 0 to 1, apart from the layer's. */
  opacity: number;
  /** The anchor, in map pixels, before the layer's offset: a tile's bottom left as a rule, a shape's top left. */
  x: number;
  y: number;
  /** Degrees clockwise about the anchor. */
  rotation: number;
  /** The box before rotation, in the same pixels, with the anchor allowed for. */
  left: number;
  top: number;
  width: number;
  height: number;
  /** The middle of the box after rotation and the layer's offset. Divide by the cell's size to find its cell. */
  centreX: number;
  centreY: number;
  /** A polygon's or polyline's corners, relative to the anchor. */
  points: { x: number; y: number }[];
}

export interface TiledTileset extends TiledEntity {
  name: string;
  /** Pixels by which its tiles are drawn away from their place. */
  offsetX: number;
  offsetY: number;
  /** A tile object's anchor as a fraction of its box: (0, 1), the bottom left, unless the tileset says otherwise. */
  anchorX: number;
  anchorY: number;
  /** In a tile layer, its tiles are scaled to the cell. */
  fitsGrid: boolean;
  /** A scaled tile keeps its shape, and is centred. */
  keepsAspect: boolean;
  /** Undefined if there is no such tile. */
  tile(id: number): TiledTile | undefined;
}

/** There is one of these for each tile, so it can be the key of a `Map`. */
export interface TiledTile extends TiledEntity {
  /** Its number in its tileset. */
  id: number;
  tileset: TiledTileset;
  /** Cut from its sheet on first use, unflipped, with the colour key made clear. */
  image(): Image;
  /** Empty for a still tile. */
  animation: { tile: TiledTile; milliseconds: number }[];
}
