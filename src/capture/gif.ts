// An animated GIF at 35 frames a second, written as it grows.

import gifenc from "gifenc";
import { FRAMES_PER_SECOND } from "../../machines/parts/board.ts";
import type { Picture } from "../../machines/parts/picture.ts";
import { blankImage } from "../art/image.ts";
import { buildPalette, colourMatcher, toIndices } from "../art/palette.ts";
import { PendingFile } from "../files/write.ts";
import { type IndexedPicture, withPalette } from "./indexed.ts";

export class GifWriter {
  readonly #file: PendingFile;
  readonly #encoder = gifenc.GIFEncoder({ auto: false });
  #frames = 0;

  constructor(file: string) {
    this.#file = new PendingFile(file);
    this.#encoder.writeHeader();
  }

  add(picture: Picture): void {
    const { width, height, pixels, palette } = withPalette(picture) ?? quantized(picture);
    const colours = Array.from({ length: palette.length / 3 }, (_, index) => [
      ...palette.subarray(index * 3, index * 3 + 3),
    ]);
    // Delays are whole hundredths of a second, so each frame ends at the hundredth nearest its true time.
    const endOf = (frame: number): number => Math.round((frame * 100) / FRAMES_PER_SECOND);
    const delay = 10 * (endOf(this.#frames + 1) - endOf(this.#frames));
    this.#encoder.writeFrame(pixels, width, height, { palette: colours, delay, first: this.#frames++ === 0 });
    this.#flush();
  }

  /** With no frames there is no file. */
  finish(): void {
    if (this.#frames === 0) {
      this.#file.discard();
      return;
    }
    this.#encoder.finish();
    this.#flush();
    this.#file.finish();
  }

  #flush(): void {
    this.#file.append(this.#encoder.bytesView());
    this.#encoder.reset();
  }
}

function quantized({ width, height, pixels: rgb }: Picture): IndexedPicture {
  const image = blankImage(width, height);
  image.rgba.fill(255);
  for (let at = 0; at < rgb.length; at++) image.rgba[at + Math.floor(at / 3)] = rgb[at];
  const palette = buildPalette([image]);
  return { width, height, pixels: toIndices(image, colourMatcher(palette)), palette };
}
