// The pack step: a Tiled map and its art, as one machine's ROM.

import { InputError, type PackTools, readTiledMap, romSize, type TiledMap } from "retrocast/pack";
import { type Rom, ramNeeds, type ViewData } from "../rom.ts";
import { lcdArt, vgaArt } from "./art.ts";
import { Casting } from "./cast.ts";
import { fingerprint } from "./fingerprint.ts";
import { layGrid } from "./grid.ts";
import { LcdArt } from "./lcd-art.ts";
import { Scenery } from "./scenery.ts";
import { Stacks } from "./stacks.ts";
import { Stage } from "./stage.ts";
import { findStart } from "./start.ts";
import { Studio } from "./studio.ts";
import { surveyColours } from "./survey.ts";
import { Wardrobe } from "./wardrobe.ts";

const SCREEN_BYTES = { vga: 64_000, ti83: 768 };
/** The VGA has room for pools of a fixed size, which only a very deeply stacked map outgrows. */
const VGA_POOLS = { nodes: 16_383, listedTiles: 4096 };
const LISTED_THINGS = { vga: 2048, ti83: 128 };

export default function pack(tools: PackTools): Rom {
  const machine = tools.machine === "ti83" ? "ti83" : "vga";
  const tiled = readTiledMap(tools.files, tools.level as string);
  const grid = layGrid(tiled);
  const stage = new Stage(
    grid,
    new Studio(grid, machine === "ti83" ? new LcdArt(tools.files) : undefined),
    tiled.place,
  );
  const scenery = new Scenery(tiled, stage);
  const wardrobe = new Wardrobe(stage, tools);
  const casting = new Casting(scenery.actors, stage, wardrobe);
  const arrow = wardrobe.arrow();
  const stacks = new Stacks(stage);
  const { kinds, cast } = casting.tables((blocked) => findStart(stage, stacks, blocked));

  const map = stacks.toMapData(machine === "ti83");
  const view: ViewData = {
    ...describeView(stage, machine),
    layers: scenery.layers,
    listedTiles: stacks.mostInView(machine),
    listedThings: Math.min(cast.kind.length, LISTED_THINGS[machine]),
    arrow,
  };
  if (machine === "vga") {
    map.nodes = Math.max(map.nodes, VGA_POOLS.nodes);
    view.listedTiles = Math.max(view.listedTiles, VGA_POOLS.listedTiles);
  }
  const [red, green, blue] = tiled.background ?? [0, 0, 0];
  const background = [red, green, blue] as const;
  const art = machine === "ti83" ? lcdArt(stage) : vgaArt(stage, surveyColours(stage, stacks, background), background);

  const { texts } = casting;
  const rom: Rom = { worldId: 0, map, view, ...art, kinds, cast, texts };
  rom.worldId = identify(rom, tiled, stacks);
  checkFit(rom, tiled, machine, tools.ramLimit);
  return rom;
}

/** A save is good for the same cells, barriers and things, on either machine. Art and dialogue may change. */
function identify({ map, looks, kinds, cast, texts }: Rom, tiled: TiledMap, stacks: Stacks): number {
  const names = Array.from(kinds.name, (name) => texts[name]);
  const outline = new TextEncoder().encode(JSON.stringify([map.inside, stacks.chunk, names]));
  const layers = tiled.layers.flatMap((layer) => (layer.kind === "tiles" ? [layer.gids] : []));
  return fingerprint(outline, ...layers, stacks.starts, stacks.looks, looks.flags, kinds.flags, ...Object.values(cast));
}

function describeView(
  { grid, reach }: Stage,
  machine: "vga" | "ti83",
): Omit<ViewData, "layers" | "listedTiles" | "listedThings" | "arrow"> {
  const cell = machine === "ti83" ? grid.lcdCell : grid.cell;
  const across = (pixels: number): number => Math.round((pixels * cell.width) / grid.cell.width);
  const down = (pixels: number): number => Math.round((pixels * cell.height) / grid.cell.height);
  const { left, top, right, bottom } = grid.bounds;
  return {
    cellWidth: cell.width,
    cellHeight: cell.height,
    mapCellWidth: grid.cell.width,
    mapCellHeight: grid.cell.height,
    bounds: { left: across(left), top: down(top), right: across(right), bottom: down(bottom) },
    reach,
    rightToLeft: grid.rightToLeft,
    bottomUp: grid.bottomUp,
  };
}

/** On the TI-83 the ROM's data counts against RAM too. */
function checkFit(rom: Rom, tiled: TiledMap, machine: "vga" | "ti83", limit: number): void {
  const { map, looks, sprites, animations, ...rest } = rom;
  const data = { map: romSize(map), tiles: romSize([looks, sprites, animations]), "cast and text": romSize(rest) };
  const sizes = Object.entries({ ...(machine === "ti83" ? data : {}), ...ramNeeds(rom, SCREEN_BYTES[machine]) });
  const total = sizes.reduce((sum, [, bytes]) => sum + bytes, 0);
  if (total <= limit) return;
  const name = machine === "ti83" ? "TI-83" : "VGA PC";
  const cause = `this ${tiled.width}x${tiled.height} world is too large for the ${name}: it needs ${total} bytes of RAM, and there are ${limit}`;
  const table = sizes.map(([purpose, bytes]) => `\n${String(bytes).padStart(10)}  ${purpose}`);
  throw new InputError(cause + table.join(""), { file: tiled.place.file });
}
