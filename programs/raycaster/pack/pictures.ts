// A level's images, each read and scaled once. Two with the same pixels are one picture.

import { crop, type Files, type Image, InputError, type Place, readImage, remember, resize } from "retrocast/pack";
import { TEXELS } from "../rom.ts";

export interface Picture {
  /** Stretched to 64x64 and laid over black, for a wall or a floor. */
  texture: Image;
  /** With its shape kept, standing in the middle of a clear 64x64. */
  cutOut: Image;
  /** The author's own art for the LCD. */
  lcd?: Image;
}

export class Pictures {
  readonly #files: Files;
  readonly #byName = new Map<string, Picture>();
  readonly #byPath = new Map<string, Picture>();
  readonly #byPixels = new Map<string, Picture>();

  constructor(files: Files) {
    this.#files = files;
  }

  /** Lets a level give this name in place of a path. */
  define(name: string, picture: Picture): void {
    this.#byName.set(name.toLowerCase(), picture);
  }

  /** The image that a file names at `place`. */
  load(name: string, place: Place): Picture {
    const defined = this.#byName.get(name.trim().toLowerCase());
    if (defined) return defined;
    const path = this.#find(name, place);
    return remember(this.#byPath, path, () => this.fromImage(readImage(this.#files, path)));
  }

  fromImage(image: Image): Picture {
    const stretched = resize(image, TEXELS, TEXELS);
    const pixels = `${image.width / image.height} ${Buffer.from(stretched.rgba).toString("latin1")}`;
    return remember(this.#byPixels, pixels, () => ({
      texture: overBlack(stretched),
      cutOut: fitOnFloor(image, TEXELS),
    }));
  }

  /** The image that a file names at `place`, as it is. */
  read(name: string, place: Place): Image {
    return readImage(this.#files, this.#find(name, place));
  }

  #find(name: string, place: Place): string {
    if (name.trim() === "") throw new InputError("expected the name of an image file", place);
    return this.#files.find(name.trim(), place);
  }
}

/** Scaled to fit a square, on whose bottom edge it stands. */
export function fitOnFloor(image: Image, side: number): Image {
  const scale = side / Math.max(image.width, image.height);
  const [width, height] = [image.width, image.height].map((length) => Math.max(Math.round(length * scale), 1));
  return crop(resize(image, width, height), (width - side) >> 1, height - side, side, side);
}

function overBlack(image: Image): Image {
  const rgba = new Uint8Array(image.rgba);
  for (let alpha = 3; alpha < rgba.length; alpha += 4) {
    if (rgba[alpha] === 255) continue;
    for (let at = alpha - 3; at < alpha; at++) rgba[at] = Math.round((rgba[at] * rgba[alpha]) / 255);
    rgba[alpha] = 255;
  }
  return { ...image, rgba };
}
