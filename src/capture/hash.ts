import { type Picture, packColours } from "../../machines/parts/picture.ts";

/** 16 hex digits that depend only on the size and the colours seen, not on how a palette arranges them. */
export function hashOf({ width, height, pixels, palette }: Picture): string {
  const table = palette && packColours(palette);
  let a = width | 0;
  let b = height | 0;
  for (let at = 0; at < width * height; at++) {
    const colour = table ? table[pixels[at]] : (pixels[3 * at] << 16) | (pixels[3 * at + 1] << 8) | pixels[3 * at + 2];
    a = (Math.imul(a ^ (a >>> 15) ^ colour, 0x9e3779b1) + 1) | 0;
    b = (Math.imul((b ^ (b >>> 13)) + colour, 0x85ebca6b) + 1) | 0;
  }
  return [a, b].map((half) => (half >>> 0).toString(16).padStart(8, "0")).join("");
}
