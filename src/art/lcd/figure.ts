// Sprites, and whatever else is a thing rather than a surface: an outline, the darker tones, and lines between colours.

import type { Size } from "../../../machines/parts/picture.ts";
import { type Image, OPAQUE_FROM, resize } from "../image.ts";
import { ColourPlanes, distance, splitPoint, valuesIn } from "./colours.ts";
import { asDrawn, isBlackAndWhite } from "./drawn.ts";
import { BESIDE, type Drawing, Plane, quantile } from "./plane.ts";

/** Lightnesses closer together than this are one tone. */
const LEAST_CONTRAST = 24;
/** A solid picture of one tone is blank only if it is this light. */
const WHITE_FROM = 236;
/** The distance between two colours that gets a line. */
const EDGE_CONTRAST = 44;
const HIGHLIGHT_CONTRAST = 36;
/** A standing figure has at least this share of its tones inked, but for those lighter than `below`. */
const BOLD = { share: 0.75, below: 150 };
/** Where art is shrunk, a pixel with this much alpha is covered: under half, which keeps thin parts. */
const THIN_COVER = 100;

/** Black and white art is kept as drawn, and a cut-out of one colour is a silhouette. */
export function traceFigure(image: Image, size: Size = image): Drawing {
  return trace(image, size, splitPoint);
}

/** `lightFrom` chooses, among a figure's tones, the least that is left light. */
function trace(image: Image, size: Size, lightFrom: (tones: Float32Array) => number): Drawing {
  const scaled = resize(image, size.width, size.height);
  const colours = new ColourPlanes(scaled, size);
  const mask = colours.alpha.map((alpha) => alpha >= (size.width < image.width ? THIN_COVER : OPAQUE_FROM));
  const isCutOut = mask.mean < 1;
  const drawn = isBlackAndWhite(scaled) && asDrawn(scaled);
  if (drawn && drawn.ink.mean > 0) return drawn;

  const [tones, edges] = [valuesIn(colours.light, mask), findEdges(colours, mask)];
  if (edges.mean === 0 && quantile(tones, 0.999) - quantile(tones, 0) < LEAST_CONTRAST) {
    return { ink: mask.map((isCovered) => isCovered && (isCutOut || tones[0] < WHITE_FROM)), mask };
  }
  const threshold = lightFrom(tones);
  const outline = isCutOut ? mask.outline() : new Plane(size);
  const shading = shade(
    colours,
    mask.map((isCovered, x, y) => isCovered && colours.light.at(x, y) < threshold),
    edges,
  );
  return { ink: shading.map((isDark, x, y) => isDark || outline.at(x, y)), mask };
}

/** A figure that must stand clear of the lines and patterns behind it: bold, always outlined, and with a light rim. */
export function traceStandingFigure(image: Image, size: Size = image): Drawing {
  const { ink, mask } = trace(image, size, (tones) =>
    Math.max(splitPoint(tones), Math.min(quantile(tones, BOLD.share), BOLD.below)),
  );
  const outline = isBlackAndWhite(image) ? ink : mask.outline();
  return { ink: ink.map((isDark, x, y) => isDark || outline.at(x, y)), mask: mask.grown() };
}

/** Inks the dark parts. Edges show as dark lines among the light tones, and light lines among the dark. */
function shade(colours: ColourPlanes, dark: Plane, edges: Plane): Plane {
  const [nearDark, darkRim] = [dark.grown(), dark.outline()];
  const highlights = findEdges(colours, dark, HIGHLIGHT_CONTRAST);
  return dark.map((isDark, x, y) => {
    if (!isDark) return edges.at(x, y) > 0 && !nearDark.at(x, y);
    return darkRim.at(x, y) || highlights.at(x, y) >= 0;
  });
}

/**
 * Where the colour changes sharply within a shape: 1 on the darker side, and -1 on the lighter. Of a change that takes
 * several pixels only the steepest step counts, which keeps lines one pixel thick.
 */
export function findEdges(colours: ColourPlanes, shape: Plane, contrast = EDGE_CONTRAST): Plane {
  const edges = new Plane(shape);
  const { light } = colours;
  for (const [dx, dy] of BESIDE.slice(0, 2)) {
    const steps = shape.map((isInside, x, y) => {
      if (!isInside || !shape.within(x + dx, y + dy)) return 0;
      const step = distance(colours.at(x, y), colours.at(x + dx, y + dy));
      return light.at(x, y) <= light.at(x + dx, y + dy) ? step : -step;
    });
    for (let y = 0; y < shape.height; y++) {
      for (let x = 0; x < shape.width; x++) {
        const [step, sign] = [Math.abs(steps.at(x, y)), Math.sign(steps.at(x, y))];
        const [before, after] = [sign * steps.within(x - dx, y - dy), sign * steps.within(x + dx, y + dy)];
        if (step < contrast || step < before || step <= after) continue;
        const [darker, lighter] = sign > 0 ? [0, 1] : [1, 0];
        edges.set(x + darker * dx, y + darker * dy, 1);
        if (!edges.at(x + lighter * dx, y + lighter * dy)) edges.set(x + lighter * dx, y + lighter * dy, -1);
      }
    }
  }
  return edges;
}
