// Art that was drawn for the LCD, which the converter leaves as it is.

import type { Size } from "../../../machines/parts/picture.ts";
import { type Image, luminance, OPAQUE_FROM, resize } from "../image.ts";
import { type Drawing, Plane } from "./plane.ts";

/** Channels this near to 0 or 255 count as those. */
const MARGIN = 24;

/** Whether every pixel is black, white or clear. */
export function isBlackAndWhite({ rgba }: Image): boolean {
  for (let at = 0; at < rgba.length; at += 4) {
    const isBlack = Math.max(rgba[at], rgba[at + 1], rgba[at + 2]) < MARGIN;
    const isWhite = Math.min(rgba[at], rgba[at + 1], rgba[at + 2]) > 255 - MARGIN;
    if (rgba[at + 3] >= OPAQUE_FROM && !isBlack && !isWhite) return false;
  }
  return true;
}

/** Dark pixels are ink. So is one that shrinking leaves half dark, so that halving a drawing keeps its thin lines. */
export function asDrawn(image: Image, size: Size = image): Drawing {
  const { rgba } = resize(image, size.width, size.height);
  const mask = new Plane(size, (x, y) => rgba[(y * size.width + x) * 4 + 3] >= OPAQUE_FROM);
  const ink = mask.map((isCovered, x, y) => {
    const at = (y * size.width + x) * 4;
    return isCovered && luminance(rgba[at], rgba[at + 1], rgba[at + 2]) <= 128;
  });
  return { ink, mask };
}
