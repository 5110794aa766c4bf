import { createHash } from "node:crypto";
import { remember } from "../../common/memo.ts";
import type { Image } from "../image.ts";

/** More than a level has, and a few megabytes at most. */
const MOST_KEPT = 256;

/** Keeps what `trace` gives for the same pixels. `serve` packs a level at each save, which seldom changes its art. */
export function byPixels<Traced>(trace: (image: Image) => Traced): (image: Image) => Traced {
  const known = new Map<string, Traced>();
  return (image) => {
    if (known.size > MOST_KEPT) known.clear();
    const digest = createHash("sha1").update(image.rgba).digest("base64");
    return remember(known, `${image.width} ${digest}`, () => trace(image));
  };
}
