// Whether a packed level, with the buffers that the guest will ask for, fits the TI-83. On the VGA, whose ROM
// data takes no RAM, any level within the limits does.

import { InputError, romSize } from "retrocast/pack";
import { KIND_FIELDS, type Rom } from "../rom.ts";
import { MOST_SPRITES } from "../view/sprites.ts";

/** Bytes that the engine takes whatever the level: the back buffer, and what it keeps for each column, row and slot. */
const ENGINE_BYTES = 4032;

/** Bytes by what they are for. */
export function ramNeeds({ level, tables, art }: Rom): Record<string, number> {
  const { width, height, cells, kinds, objects, objectTypes } = level;
  const objectCount = objects.type.length;
  const solidCount = objects.type.filter((type) => objectTypes[type].solid).length;
  const objectBuffers = 9 * objectCount + 2 * solidCount + 6 * Math.min(objectCount, MOST_SPRITES.ti83);
  const objectData = romSize(objects) + romSize(objectTypes);
  return {
    [`the ${width}x${height} map`]: width * height + Math.ceil((width * height) / 8) + 2 * height,
    "its packed copy": cells.length,
    "kinds of cell": romSize(level) - cells.length - objectData + kinds.shape.length * (KIND_FIELDS.length + 2),
    [`${objectCount} objects`]: objectData + objectBuffers,
    "art and its scaling tables": romSize(art),
    "the engine's tables and buffers": romSize(tables) + ENGINE_BYTES,
  };
}

export function checkFit(rom: Rom, limit: number, file: string): void {
  const parts = Object.entries(ramNeeds(rom))
    .filter(([, bytes]) => bytes > 0)
    .sort(([, a], [, b]) => b - a);
  const total = parts.reduce((sum, [, bytes]) => sum + bytes, 0);
  if (total <= limit) return;
  const lines = parts.map(([name, bytes]) => `${String(bytes).padStart(8)}  ${name}`);
  const complaint = `the level does not fit in the TI-83's RAM: it needs ${total} bytes, and there are ${limit}`;
  throw new InputError([complaint, ...lines].join("\n"), { file });
}
