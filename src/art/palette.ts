// Choosing and matching colours. A palette is three bytes a colour, 0 to 255, until `toDac` narrows it.

import gifenc from "gifenc";
import { expandDac } from "../../machines/vga/dac.ts";
import { type Image, OPAQUE_FROM } from "./image.ts";

/** The quantiser takes time by the square of its occupied bins, so a photograph gets coarser ones. */
const MOST_FINE_BINS = 8000;
const DAC_LEVELS = 64;

const squared = (value: number): number => value * value;

/**
 * At most `size` colours that the VGA can show, for the opaque pixels of these images. Art that fits keeps its exact
 * colours, to the DAC's 6 bits.
 */
export function buildPalette(images: readonly Image[], size = 256): Uint8Array {
  const opaque = new Uint8Array(images.reduce((sum, image) => sum + image.rgba.length, 0));
  const distinct = new Set<number>();
  const bins = new Set<number>();
  let length = 0;
  for (const { rgba } of images) {
    for (let at = 0; at < rgba.length; at += 4) {
      if (rgba[at + 3] < OPAQUE_FROM) continue;
      for (let channel = 0; channel < 4; channel++) opaque[length++] = rgba[at + channel];
      const colour = (rgba[at] << 16) | (rgba[at + 1] << 8) | rgba[at + 2];
      if (distinct.size <= size) distinct.add(colour & 0xfcfcfc);
      if (bins.size <= MOST_FINE_BINS) bins.add(colour & 0xf8fcf8);
    }
  }
  const colours =
    distinct.size <= size
      ? [...distinct].map((colour) => [colour >> 16, (colour >> 8) & 255, colour & 255])
      : gifenc.quantize(opaque.slice(0, length), size, { format: bins.size > MOST_FINE_BINS ? "rgb444" : "rgb565" });
  return Uint8Array.from(colours.flat(), (value) => expandDac(value >> 2));
}

/** The 6-bit values to write to port 3C9h. */
export function toDac(palette: Uint8Array): Uint8Array {
  return palette.map((value) => value >> 2);
}

/** A function from a colour to the index of the nearest one in `palette`, compared at the DAC's 6 bits. */
export function colourMatcher(palette: Uint8Array): (red: number, green: number, blue: number) => number {
  const dac = toDac(palette);
  const known = new Int16Array(1 << 18).fill(-1);
  const search = (red: number, green: number, blue: number): number => {
    let nearest = 0;
    let least = 3 * squared(DAC_LEVELS);
    for (let at = 0; at < dac.length; at += 3) {
      const error = squared(dac[at] - red) + squared(dac[at + 1] - green) + squared(dac[at + 2] - blue);
      if (error >= least) continue;
      nearest = at;
      least = error;
    }
    return nearest / 3;
  };
  return (red, green, blue) => {
    const key = ((red >> 2) << 12) | ((green >> 2) << 6) | (blue >> 2);
    if (known[key] < 0) known[key] = search(red >> 2, green >> 2, blue >> 2);
    return known[key];
  };
}

/** A byte a pixel, chosen by `match`. Clear pixels become `transparent`, if that is given. */
export function toIndices(image: Image, match: ReturnType<typeof colourMatcher>, transparent?: number): Uint8Array {
  const { rgba } = image;
  return new Uint8Array(image.width * image.height).map((_, pixel) => {
    const at = pixel * 4;
    if (transparent !== undefined && rgba[at + 3] < OPAQUE_FROM) return transparent;
    return match(rgba[at], rgba[at + 1], rgba[at + 2]);
  });
}
