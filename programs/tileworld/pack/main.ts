// The pack step: a Tiled map and its art, as one machine's ROM.

import { type PackTools, readTiledMap } from "retrocast/pack";
import type { Rom, ViewData } from "../rom.ts";
import { Casting } from "./cast.ts";
import { checkCells, checkFit } from "./fit.ts";
import { layGrid } from "./grid.ts";
import { identify } from "./identity.ts";
import { packLcdArt } from "./lcd-art.ts";
import { LcdDrawings } from "./lcd-drawings.ts";
import { Scenery } from "./scenery.ts";
import { Stacks } from "./stacks.ts";
import { Stage } from "./stage.ts";
import { findStart } from "./start.ts";
import { Studio } from "./studio.ts";
import { surveyColours } from "./survey.ts";
import { packVgaArt } from "./vga-art.ts";
import { Wardrobe } from "./wardrobe.ts";

/** The VGA has room for pools of a fixed size, which only a very deeply stacked map outgrows. */
const VGA_POOLS = { nodes: 16_383, listedTiles: 4096 };
const LISTED_THINGS = { vga: 2048, ti83: 128 };

export default function pack(tools: PackTools): Rom {
  const machine = tools.machine === "ti83" ? "ti83" : "vga";
  const tiled = readTiledMap(tools.files, tools.level as string, (width, height) =>
    checkCells({ width, height }, tools),
  );
  const grid = layGrid(tiled);
  const stage = new Stage(
    grid,
    new Studio(grid, machine === "ti83" ? new LcdDrawings(tools.files) : undefined),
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
  const art =
    machine === "ti83" ? packLcdArt(stage) : packVgaArt(stage, surveyColours(stage, stacks, background), background);

  const { texts } = casting;
  const rom: Rom = { worldId: identify(tiled), map, view, ...art, kinds, cast, texts };
  checkFit(rom, tiled, tools);
  return rom;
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
