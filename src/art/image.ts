/** Four bytes a pixel, row by row; alpha is not premultiplied. */
export interface Image {
  width: number;
  height: number;
  rgba: Uint8Array;
}

/** Where art is cut out, not blended, a pixel with at least this alpha is drawn. */
export const OPAQUE_FROM = 128;

export function blankImage(width: number, height: number): Image {
  return { width, height, rgba: new Uint8Array(width * height * 4) };
}

/** The part outside `image` comes out transparent. */
export function crop(image: Image, left: number, top: number, width: number, height: number): Image {
  const part = blankImage(width, height);
  const [from, to] = [Math.max(left, 0), Math.min(left + width, image.width)];
  for (let y = Math.max(top, 0); y < Math.min(top + height, image.height) && from < to; y++) {
    const row = image.rgba.subarray((y * image.width + from) * 4, (y * image.width + to) * 4);
    part.rgba.set(row, ((y - top) * width + from - left) * 4);
  }
  return part;
}

/** Shrinking averages, weighted by alpha so that edges take no colour from clear pixels. Enlarging stays crisp. */
export function resize(image: Image, width: number, height: number): Image {
  if (width === image.width && height === image.height) return image;
  const resized = blankImage(width, height);
  const [source, target] = [image.rgba, resized.rgba];
  const [sourceView, targetView] = [source, target].map(({ buffer, byteOffset }) => new DataView(buffer, byteOffset));
  const columns = Array.from({ length: width }, (_, x) => sourceSpan(x, width, image.width));
  for (let y = 0, to = 0; y < height; y++) {
    const { start: top, end: bottom } = sourceSpan(y, height, image.height);
    for (let x = 0; x < width; x++, to += 4) {
      const { start: left, end: right } = columns[x];
      if (right - left === 1 && bottom - top === 1) {
        const from = (top * image.width + left) * 4;
        if (source[from + 3] > 0) targetView.setUint32(to, sourceView.getUint32(from));
        continue;
      }
      let red = 0;
      let green = 0;
      let blue = 0;
      let alpha = 0;
      for (let row = top; row < bottom; row++) {
        for (let at = (row * image.width + left) * 4; at < (row * image.width + right) * 4; at += 4) {
          red += source[at] * source[at + 3];
          green += source[at + 1] * source[at + 3];
          blue += source[at + 2] * source[at + 3];
          alpha += source[at + 3];
        }
      }
      if (alpha === 0) continue;
      target[to] = Math.round(red / alpha);
      target[to + 1] = Math.round(green / alpha);
      target[to + 2] = Math.round(blue / alpha);
      target[to + 3] = Math.round(alpha / ((bottom - top) * (right - left)));
    }
  }
  return resized;
}

function sourceSpan(index: number, length: number, sourceLength: number): { start: number; end: number } {
  const step = sourceLength / length;
  if (step > 1) return { start: Math.round(index * step), end: Math.round((index + 1) * step) };
  const nearest = Math.floor((index + 0.5) * step);
  return { start: nearest, end: nearest + 1 };
}

/** Brightness from 0 to 255, by the Rec. 601 weights. */
export function luminance(red: number, green: number, blue: number): number {
  return (299 * red + 587 * green + 114 * blue) / 1000;
}
