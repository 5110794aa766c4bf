// PNG and JPEG files to RGBA. The content decides the format, not the file's name.

import { inflateSync } from "node:zlib";
import jpeg from "jpeg-js";
import { PNG } from "pngjs";
import type { Image } from "../art/image.ts";
import { InputError, RetrocastError } from "../errors.ts";
import type { Files } from "../files/files.ts";
import { checkLimit, LIMITS } from "../limits.ts";

const PNG_SIGNATURE = "89504e470d0a1a0a";
const JPEG_SIGNATURE = "ffd8ff";
/** Samples in a pixel, by PNG colour type. */
const CHANNELS: Record<number, number> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };

export function readImage(files: Files, file: string): Image {
  const bytes = files.bytes(file);
  const signature = bytes.toString("hex", 0, 8);
  const isPng = signature === PNG_SIGNATURE;
  if (!isPng && !signature.startsWith(JPEG_SIGNATURE)) throw new InputError("not a PNG or JPEG image", { file });
  try {
    const { width, height, data } = isPng ? decodePng(bytes, file) : decodeJpeg(bytes, file);
    return { width, height, rgba: new Uint8Array(data.buffer, data.byteOffset, width * height * 4) };
  } catch (error) {
    if (error instanceof RetrocastError) throw error;
    throw new InputError(`damaged ${isPng ? "PNG" : "JPEG"}: ${(error as Error).message}`, { file });
  }
}

type Decoded = { width: number; height: number; data: Uint8Array };

function checkSize(width: number, height: number, file: string): void {
  const what = `the ${width}x${height} image`;
  if (width === 0 || height === 0) throw new InputError(`${what} is empty`, { file });
  checkLimit(what, Math.max(width, height), "pixels on a side", LIMITS.imageSide, { file });
  checkLimit(what, width * height, "pixels", LIMITS.imagePixels, { file });
}

function decodePng(bytes: Buffer, file: string): Decoded {
  if (bytes.length < 33 || bytes.toString("latin1", 12, 16) !== "IHDR") throw new Error("it has no header");
  const [width, height] = [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];
  checkSize(width, height, file);

  // pngjs refuses bytes after IEND, which real files have.
  const compressed: Buffer[] = [];
  let end = 8;
  for (let type = ""; type !== "IEND"; ) {
    if (end + 12 > bytes.length) throw new Error("the file is cut short");
    const length = bytes.readUInt32BE(end);
    type = bytes.toString("latin1", end + 4, end + 8);
    if (type === "IDAT") compressed.push(bytes.subarray(end + 8, end + 8 + length));
    end += length + 12;
  }

  // pngjs neither bounds what it inflates nor notices missing rows. Interlacing adds under four bytes a row.
  const rowBytes = Math.ceil((width * bytes[24] * (CHANNELS[bytes[25]] ?? 1)) / 8) + 1;
  checkLimit("the image", rowBytes * height, "bytes unpacked", LIMITS.decompressedBytes + LIMITS.imageSide, { file });
  const { length } = inflateSync(Buffer.concat(compressed), { maxOutputLength: (rowBytes + 4) * height + 1024 });
  if (length < rowBytes * height) throw new Error(`it holds too few pixels for ${width}x${height}`);
  return PNG.sync.read(bytes.subarray(0, end));
}

function decodeJpeg(bytes: Buffer, file: string): Decoded {
  // The frame header gives the size before any memory is spent on it.
  for (let at = 2; at + 9 <= bytes.length && bytes[at] === 0xff; ) {
    const marker = bytes[at + 1];
    if (marker >= 0xc0 && marker <= 0xc2) {
      const [height, width] = [bytes.readUInt16BE(at + 5), bytes.readUInt16BE(at + 7)];
      checkSize(width, height, file);
      // Every 8x8 block takes at least a bit.
      if (width * height > bytes.length * 512) throw new Error(`it holds too few pixels for ${width}x${height}`);
      return jpeg.decode(bytes, { useTArray: true, maxMemoryUsageInMB: 2048 });
    }
    at += marker === 0xff ? 1 : 2 + bytes.readUInt16BE(at + 2);
  }
  throw new Error("it has no baseline or progressive frame");
}
