// The looks of things: from the map's tiles, or from the engine's own kit for a map that brings none.

import { crop, type Image, InputError, type PackTools, quote, remember, resize, type TiledTile } from "retrocast/pack";
import type { Actor } from "./cast.ts";
import { PLAIN } from "./pixels.ts";
import { type Look, type Stage, UNSEEN } from "./stage.ts";
import type { Picture } from "./studio.ts";
import { countOf, property } from "./words.ts";

const KIT_FILE = "../../roms/tileworld/kit";
/** The kit is drawn for 16-pixel cells, as one row of pictures. The LCD's copy is half the size. */
const KIT_CELL = 16;
const KIT_HEIGHT = 24;
const KIT = {
  start: { first: 0, count: 12, height: 24 },
  arrow: { first: 12, count: 4, height: 16 },
  item: { first: 16, count: 1, height: 16 },
  character: { first: 17, count: 1, height: 24 },
};
const KIT_POSES = 3;
const MOST_POSES = 8;
const LAST_TILE = 0x0fff_ffff;

/** The `look` and `poses` of a kind. */
interface Outfit {
  look: number;
  poses: number;
}

export class Wardrobe {
  readonly #stage: Stage;
  readonly #kit: Image;
  readonly #lcdKit: Image;
  readonly #worn = new Map<keyof typeof KIT, Picture[]>();

  constructor(stage: Stage, tools: PackTools) {
    this.#stage = stage;
    this.#kit = tools.image(`${KIT_FILE}.png`);
    this.#lcdKit = tools.image(`${KIT_FILE}-lcd.png`);
  }

  arrow(): number {
    return this.#stage.addLooks(this.#fromKit("arrow"));
  }

  /** An item has a second look for when it is open (the tile that `opened` names, or none), and then an icon of each. */
  dress(actor: Actor): Outfit {
    const { studio } = this.#stage;
    const { role, entity, tile } = actor;
    const poses =
      role === "item" ? 0 : tile ? (countOf(entity, "poses", MOST_POSES) ?? 0) : role === "start" ? KIT_POSES : 0;
    const wear = (own: TiledTile, id: number, word: "poses" | "opened"): Look => {
      const found = own.tileset.tile(id);
      if (found) return this.#fromTile(actor, own, found);
      const cause = `${word} needs tile ${id}, which ${quote(own.tileset.name)} does not have`;
      throw new InputError(cause, property(entity, word)?.place);
    };
    const looks = tile
      ? Array.from({ length: Math.max(4 * poses, 1) }, (_, pose) => wear(tile, tile.id + pose, "poses"))
      : this.#fromKit(role);
    if (role === "item") {
      const opened = countOf(entity, "opened", LAST_TILE);
      looks.push(tile && opened !== undefined ? wear(tile, opened, "opened") : UNSEEN);
      looks.push(...looks.map((look) => ({ ...UNSEEN, picture: look.picture && studio.icon(look.picture) })));
    }
    return { look: this.#stage.addLooks(looks), poses };
  }

  /** `tile` at the scale that the actor's object gives `own`. */
  #fromTile({ object, gid, entity }: Actor, own: TiledTile, tile: TiledTile): Look {
    const { studio, grid } = this.#stage;
    const size = object ?? (own.tileset.fitsGrid ? grid.cell : own.image());
    const width = Math.max(Math.round((tile.image().width * size.width) / own.image().width), 1);
    const height = Math.max(Math.round((tile.image().height * size.height) / own.image().height), 1);
    const { x, y } = this.#seat(width, height);
    return {
      ...UNSEEN,
      ...studio.tile(tile, gid, { left: x, bottom: y + height, width, height }, PLAIN, entity.place),
    };
  }

  #fromKit(part: keyof typeof KIT): Look[] {
    const { studio, grid, place } = this.#stage;
    const { first, count, height } = KIT[part];
    const longer = Math.max(grid.cell.width, grid.cell.height);
    const scale = longer < 12 ? 0.5 : Math.min(Math.round((longer / KIT_CELL) * 2) / 2, 4);
    const cut = (sheet: Image, index: number, shrink: number): Image =>
      crop(sheet, (index * KIT_CELL) / shrink, (KIT_HEIGHT - height) / shrink, KIT_CELL / shrink, height / shrink);
    const pictures = remember(this.#worn, part, () =>
      Array.from({ length: count }, (_, pose) => {
        const image = resize(cut(this.#kit, first + pose, 1), KIT_CELL * scale, height * scale);
        const picture = studio.still(image, PLAIN, place);
        // The calculator's cell is about the same size in every map, so its kit is never scaled.
        picture.frames[0].lcd &&= cut(this.#lcdKit, first + pose, 2);
        return picture;
      }),
    );
    return pictures.map((picture) => ({ ...UNSEEN, picture, ...this.#seat(picture.width, picture.height) }));
  }

  /** A small picture sits in the middle of its cell, and a tall one stands on the cell's bottom edge. */
  #seat(width: number, height: number): { x: number; y: number } {
    const { cell } = this.#stage.grid;
    return { x: (cell.width - width) >> 1, y: Math.min((cell.height - height) >> 1, cell.height - height) };
  }
}
