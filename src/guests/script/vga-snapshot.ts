// Video memory as a script guest's call left it. Most guests stay in mode 13h, where the picture is one run of
// `m.vram`; copying that run is several times as quick as going by way of the planes.

import type { Refresh, Row } from "../../../machines/vga/refresh.ts";
import { RowPainter } from "../../../machines/vga/row-painter.ts";
import { PLANE_BYTES } from "../../../machines/vga/video-memory.ts";
import { type ScriptVideoMemory, SEGMENT_BYTES, storeChained } from "./vga-memory.ts";

export class MemorySnapshot {
  readonly #memory: ScriptVideoMemory;
  readonly #segment = new Uint8Array(SEGMENT_BYTES);
  readonly #planes = new Int32Array(PLANE_BYTES);
  readonly #painter = new RowPainter({ planes: this.#planes });
  #isInSegment = true;

  constructor(memory: ScriptVideoMemory) {
    this.#memory = memory;
  }

  take(): void {
    const memory = this.#memory;
    this.#isInSegment = memory.isDirect;
    if (memory.isDirect) {
      this.#segment.set(memory.vram);
    } else {
      memory.settle();
      this.#planes.set(memory.planes);
    }
  }

  paint(refresh: Refresh): Uint8Array {
    const { geometry, rows } = refresh;
    const size = geometry.width * geometry.height;
    if (this.#isInSegment) {
      const start = startOf(rows[0]);
      const isOneRun = rows.every((row, y) => isChained(row) && startOf(row) === start + y * geometry.width);
      if (isOneRun && start + size <= SEGMENT_BYTES) return this.#segment.slice(start, start + size);
      this.#planes.set(this.#memory.planes);
      storeChained(this.#planes, new Int32Array(this.#segment.buffer));
    }
    const pixels = new Uint8Array(size);
    this.#painter.paint(refresh, pixels);
    return pixels;
  }
}

function isChained({ layout: { format, addressing } }: Row): boolean {
  return format === "bytes" && addressing.unitShift === 2 && addressing.countShift === 0 && addressing.bankBits === 0;
}

function startOf({ address, panning }: Row): number {
  return address * 4 + panning;
}
