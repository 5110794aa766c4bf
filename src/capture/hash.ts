import { coloursOf, type Picture } from "../../machines/parts/picture.ts";

/** 16 hex digits that depend only on the size and the colours seen, not on how a palette arranges them. */
export function hashOf(picture: Picture): string {
  const colours = coloursOf(picture);
  let [a, b] = [picture.width, picture.height];
  for (let at = 0; at < colours.length; at++) {
    a = Math.imul(a ^ (a >>> 15) ^ colours[at], 0x9e3779b1) + 1;
    b = Math.imul((b ^ (b >>> 13)) + colours[at], 0x85ebca6b) + 1;
  }
  return [a, b].map((half) => (half >>> 0).toString(16).padStart(8, "0")).join("");
}
