// Fits a machine's screen to a window, in its true shape.

import type { Size } from "../../../machines/parts/picture.ts";
import type { Raster } from "./cells.ts";

/** A whole number of times is sharper, and is chosen if it keeps this share of the width that would fit. */
const WORTH_SHARPNESS = 0.8;

/** `pixelAspect` is the height of one of the screen's pixels over its width. The room's pixels are square. */
export function fittedSize(screen: Size, pixelAspect: number, room: Size): Size {
  const most = Math.min(room.width / screen.width, room.height / (screen.height * pixelAspect));
  const zoom = Math.floor(most) >= WORTH_SHARPNESS * most ? Math.floor(most) : most;
  return {
    width: Math.max(1, Math.round(screen.width * zoom)),
    height: Math.max(1, Math.round(screen.height * pixelAspect * zoom)),
  };
}

/** Each new pixel is the mean of the area that it covers, so a thin line fades but never drops out. */
export function resample(raster: Raster, { width, height }: Size): Raster {
  if (width === raster.width && height === raster.height) return raster;
  return stretchAndTranspose(stretchAndTranspose(raster, width), height);
}

/** Gives each row this length, and makes it a column. */
function stretchAndTranspose({ width, height, colours }: Raster, length: number): Raster {
  const stretched = new Uint32Array(length * height);
  for (let to = 0; to < length; to++) {
    // In these units an old pixel is `length` long, and a new one `width`.
    const [start, end] = [to * width, (to + 1) * width];
    const first = Math.floor(start / length);
    for (let y = 0; y < height; y++) {
      let red = width / 2;
      let green = red;
      let blue = red;
      for (let x = first; x * length < end; x++) {
        const overlap = Math.min(end, (x + 1) * length) - Math.max(start, x * length);
        const colour = colours[y * width + x];
        red += overlap * (colour >> 16);
        green += overlap * ((colour >> 8) & 255);
        blue += overlap * (colour & 255);
      }
      stretched[to * height + y] = ((red / width) << 16) | ((green / width) << 8) | (blue / width);
    }
  }
  return { width: height, height: length, colours: stretched };
}
