// Refuses a world that a machine's RAM cannot hold. On the TI-83 the ROM's data counts against RAM too.

import { InputError, type PackTools, romSize } from "retrocast/pack";
import { REGISTER_COUNT, type Rom, SECTOR_BYTES, shelfCount } from "../rom.ts";
import type { Size } from "./grid.ts";

const SCREEN_BYTES = { vga: 64_000, ti83: 768 };
/** A cell takes a byte or more, and LZSS stores at most 273 bytes in three and a bit. */
const MOST_CELLS_A_BYTE = 88;

/** From the map's size alone, which spares the wait for a vast one to be packed. */
export function checkCells(size: Size, tools: PackTools): void {
  const least = Math.ceil((size.width * size.height) / MOST_CELLS_A_BYTE);
  if (tools.machine !== "ti83" || least <= tools.ramLimit) return;
  throw tooLarge(size, `at least ${least}`, { "map, even if every cell were empty": least }, tools);
}

export function checkFit(rom: Rom, size: Size, tools: PackTools): void {
  const { map, looks, sprites, animations, ...rest } = rom;
  const data = {
    [map.unpackedBytes > 0 ? "map" : "map, too large to be worth compressing"]: romSize(map),
    tiles: romSize([looks, sprites, animations]),
    "cast and text": romSize(rest),
  };
  const parts =
    tools.machine === "ti83" ? { ...data, ...ramNeeds(rom, SCREEN_BYTES.ti83) } : ramNeeds(rom, SCREEN_BYTES.vga);
  const total = Object.values(parts).reduce((sum, bytes) => sum + bytes, 0);
  if (total > tools.ramLimit) throw tooLarge(size, String(total), parts, tools);
}

/** The bytes that the guest allocates in play, by purpose. The fixed camera needs less. */
export function ramNeeds({ map, view, animations, cast }: Rom, screenBytes: number): Record<string, number> {
  const things = cast.kind.length;
  return {
    "3x3 chunks": 9 * map.chunkWidth * map.chunkHeight * 2 + (map.nodes + 1) * 4 + map.unpackedBytes,
    "items and characters": things * 11 + shelfCount(things) * 2 + REGISTER_COUNT * 4 + SECTOR_BYTES,
    drawing:
      screenBytes * 2 +
      (view.listedTiles + view.listedThings + 1) * 10 +
      (view.layers + 2) * 2 +
      (animations.first.length - 1) * 2,
  };
}

function tooLarge({ width, height }: Size, total: string, parts: Record<string, number>, tools: PackTools): InputError {
  const name = tools.machine === "ti83" ? "TI-83" : "VGA PC";
  const needs = `it needs ${total} bytes of RAM, and there are ${tools.ramLimit}`;
  const table = Object.entries(parts).map(([purpose, bytes]) => `\n${String(bytes).padStart(10)}  ${purpose}`);
  const cause = `this ${width}x${height} world is too large for the ${name}: ${needs}${table.join("")}`;
  return new InputError(cause, { file: tools.level as string });
}
