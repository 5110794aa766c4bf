// PNG and JPEG files to RGBA. The content decides the format, not the file's name.

import { inflateSync } from "node:zlib";
import jpeg from "jpeg-js";
import { PNG } from "pngjs";
import type { Size } from "../../machines/parts/picture.ts";
import type { Image } from "../art/image.ts";
import { InputError, RetrocastError } from "../common/errors.ts";
import { checkLimit, LIMITS } from "../common/limits.ts";
import type { Files } from "../files/files.ts";

interface Format {
  name: string;
  signature: string;
  /** From the header, before any memory is spent on the pixels. */
  size(bytes: Buffer): Size;
  decode(bytes: Buffer, size: Size, file: string): Uint8Array;
}

const FORMATS: Format[] = [
  { name: "PNG", signature: "89504e470d0a1a0a", size: pngSize, decode: decodePng },
  { name: "JPEG", signature: "ffd8ff", size: jpegSize, decode: decodeJpeg },
];

/** Samples in a pixel, by PNG colour type. */
const CHANNELS: Record<number, number> = { 0: 1, 2: 3, 3: 1, 4: 2, 6: 4 };

export function readImage(files: Files, file: string): Image {
  return withImage(files, file, (size, decode) => {
    const { buffer, byteOffset } = decode();
    return { ...size, rgba: new Uint8Array(buffer, byteOffset, size.width * size.height * 4) };
  });
}

/** Quick, so that many images can be weighed before any is decoded. */
export function readImageSize(files: Files, file: string): Size {
  return withImage(files, file, (size) => size);
}

function withImage<T>(files: Files, file: string, use: (size: Size, decode: () => Uint8Array) => T): T {
  const { buffer, byteOffset, length } = files.bytes(file);
  const bytes = Buffer.from(buffer, byteOffset, length);
  const format = FORMATS.find(({ signature }) => bytes.toString("hex", 0, 8).startsWith(signature));
  if (!format) throw new InputError("not a PNG or JPEG image", { file });
  try {
    const size = format.size(bytes);
    const what = `the ${size.width}x${size.height} image`;
    if (size.width === 0 || size.height === 0) throw new InputError(`${what} is empty`, { file });
    checkLimit(what, Math.max(size.width, size.height), "pixels on a side", LIMITS.imageSide, { file });
    checkLimit(what, size.width * size.height, "pixels", LIMITS.imagePixels, { file });
    return use(size, () => format.decode(bytes, size, file));
  } catch (error) {
    if (error instanceof RetrocastError) throw error;
    const { code, message } = error as NodeJS.ErrnoException;
    const cause = code === "ERR_BUFFER_TOO_LARGE" ? "it unpacks to more than its size" : message;
    throw new InputError(`damaged ${format.name}: ${cause}`, { file });
  }
}

function pngSize(bytes: Buffer): Size {
  if (bytes.length < 33 || bytes.toString("latin1", 12, 16) !== "IHDR") throw new Error("it has no header");
  return { width: bytes.readUInt32BE(16), height: bytes.readUInt32BE(20) };
}

function decodePng(bytes: Buffer, { width, height }: Size, file: string): Uint8Array {
  // pngjs refuses bytes after IEND, which real files have.
  const compressed: Buffer[] = [];
  let end = 8;
  for (let type = ""; type !== "IEND"; ) {
    if (end + 12 > bytes.length) throw new Error("the file is cut short");
    const length = bytes.readUInt32BE(end);
    type = bytes.toString("latin1", end + 4, end + 8);
    if (type === "IHDR" && end > 8) throw new Error("it has two headers");
    if (type === "IDAT") compressed.push(bytes.subarray(end + 8, end + 8 + length));
    end += length + 12;
  }

  // pngjs neither bounds what it inflates nor notices missing rows. Interlacing adds under four bytes a row.
  const rowBytes = Math.ceil((width * bytes[24] * (CHANNELS[bytes[25]] ?? 1)) / 8) + 1;
  checkLimit("the image", (rowBytes - 1) * height, "bytes unpacked", LIMITS.decompressedBytes, { file });
  const { length } = inflateSync(Buffer.concat(compressed), { maxOutputLength: (rowBytes + 4) * height + 1024 });
  if (length < rowBytes * height) throw new Error(`it holds too few pixels for ${width}x${height}`);
  return PNG.sync.read(bytes.subarray(0, end)).data;
}

function jpegSize(bytes: Buffer): Size {
  for (let at = 2; at + 9 <= bytes.length && bytes[at] === 0xff; ) {
    const marker = bytes[at + 1];
    if (marker >= 0xc0 && marker <= 0xc2)
      return { width: bytes.readUInt16BE(at + 7), height: bytes.readUInt16BE(at + 5) };
    at += marker === 0xff ? 1 : 2 + bytes.readUInt16BE(at + 2);
  }
  throw new Error("it has no baseline or progressive frame");
}

function decodeJpeg(bytes: Buffer, { width, height }: Size): Uint8Array {
  // Every 8x8 block takes at least a bit.
  if (width * height > bytes.length * 512) throw new Error(`it holds too few pixels for ${width}x${height}`);
  return jpeg.decode(bytes, { useTArray: true, maxMemoryUsageInMB: 2048 }).data;
}
