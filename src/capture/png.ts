// Writes PNGs on node:zlib, since pngjs cannot write indexed ones.

import { once } from "node:events";
import { crc32, createDeflate, deflateSync } from "node:zlib";
import type { Picture } from "../../machines/parts/picture.ts";
import { SOFTWARE } from "../files/output-kinds.ts";
import { withPalette } from "./indexed.ts";
import { density } from "./png-density.ts";

const SIGNATURE = Buffer.from("89504e470d0a1a0a", "hex");
const MAKER = Buffer.from(`Software\0${SOFTWARE}`);
const NOTHING = new Uint8Array();
/** A chunk's length, type and checksum, in bytes. */
const CHUNK_FRAME = 12;
const [TRUE_COLOUR, INDEXED] = [2, 3];
/** On a textured frame, level 6 takes four times as long and saves a sixth. */
export const FAST = { level: 1, memLevel: 9, chunkSize: 0x8000 };

/** A PNG whose scanlines are still to be deflated. */
export interface UnfinishedPng {
  scanlines: Uint8Array;
  finish(deflated: Uint8Array): Buffer;
}

/** Indexed where one palette covers the picture. Scanlines that are `spare` are written over, if they fit. */
export function beginPng(picture: Picture, spare?: Uint8Array): UnfinishedPng {
  const stored = withPalette(picture) ?? picture;
  const { width, height, palette, pixelAspect } = stored;
  const header = { width, height, palette, pixelAspect };
  return { scanlines: scanlines(stored, spare), finish: (deflated) => assemble(header, [deflated]) };
}

export function encodePng(picture: Picture): Buffer {
  const png = beginPng(picture);
  return png.finish(deflateSync(png.scanlines, FAST));
}

/** A true-colour PNG that grows downward by bands of one width, and holds them only compressed. */
export class TallPng {
  readonly #deflate = createDeflate();
  readonly #compressed: Buffer[] = [];
  readonly #size = { width: 0, height: 0 };

  constructor() {
    this.#deflate.on("data", (bytes) => this.#compressed.push(bytes));
  }

  async append(band: Picture): Promise<void> {
    this.#size.width = band.width;
    this.#size.height += band.height;
    if (!this.#deflate.write(scanlines(band))) await once(this.#deflate, "drain");
  }

  async finish(): Promise<Buffer> {
    await once(this.#deflate.end(), "end");
    return assemble(this.#size, this.#compressed);
  }
}

/** Each row behind a filter byte of 0. */
function scanlines({ height, pixels }: Picture, spare?: Uint8Array): Uint8Array {
  const rowBytes = pixels.length / height;
  const lines = spare?.length === pixels.length + height ? spare : new Uint8Array(pixels.length + height);
  lines.set(pixels);
  for (let y = height - 1; y >= 0; y--) {
    lines.copyWithin(y * (rowBytes + 1) + 1, y * rowBytes, (y + 1) * rowBytes);
    lines[y * (rowBytes + 1)] = 0;
  }
  return lines;
}

function assemble(
  { width, height, palette, pixelAspect = 1 }: Omit<Picture, "pixels">,
  compressed: Uint8Array[],
): Buffer {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, palette ? INDEXED : TRUE_COLOUR, 0, 0, 0]);
  header.writeUInt32BE(width, 0);
  header.writeUInt32BE(height, 4);
  const chunks: [type: string, data: Uint8Array][] = [
    ["IHDR", header],
    ["tEXt", MAKER],
  ];
  if (pixelAspect !== 1) chunks.push(["pHYs", density(pixelAspect)]);
  if (palette) chunks.push(["PLTE", palette]);
  for (const bytes of compressed) chunks.push(["IDAT", bytes]);
  chunks.push(["IEND", NOTHING]);

  const png = Buffer.allocUnsafe(chunks.reduce((sum, [, data]) => sum + CHUNK_FRAME + data.length, SIGNATURE.length));
  let at = SIGNATURE.copy(png);
  for (const [type, data] of chunks) {
    const end = png.writeUInt32BE(data.length, at) + type.length + data.length;
    png.write(type, at + 4);
    png.set(data, at + 8);
    at = png.writeUInt32BE(crc32(png.subarray(at + 4, end)), end);
  }
  return png;
}
