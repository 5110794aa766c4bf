import type { Picture } from "../../machines/parts/picture.ts";

/** Repeats or drops whole pixels, so that nothing blurs and the palette stays. */
export function scaleTo(picture: Picture, width: number, height: number): Picture {
  if (width === picture.width && height === picture.height) return picture;
  const depth = picture.palette ? 1 : 3;
  const nearest = (index: number, length: number, sourceLength: number): number =>
    Math.floor(((index + 0.5) * sourceLength) / length);
  const rowBytes = width * depth;
  const offsets = new Int32Array(rowBytes).map(
    (_, at) => nearest(Math.floor(at / depth), width, picture.width) * depth + (at % depth),
  );

  const pixels = new Uint8Array(rowBytes * height);
  for (let y = 0; y < height; y++) {
    const source = nearest(y, height, picture.height) * picture.width * depth;
    for (let at = 0; at < rowBytes; at++) pixels[y * rowBytes + at] = picture.pixels[source + offsets[at]];
  }
  return { width, height, pixels, palette: picture.palette };
}
