// A map's tiles. Whatever is painted in a ground's colours gets that ground's pattern, and the rest is drawn in line.

import type { Size } from "../../../machines/parts/picture.ts";
import { remember } from "../../common/memo.ts";
import { type Image, OPAQUE_FROM, resize } from "../image.ts";
import { type Colour, ColourPlanes, distance, splitPoint, valuesIn } from "./colours.ts";
import { asDrawn, isBlackAndWhite } from "./drawn.ts";
import { findEdges } from "./figure.ts";
import { findGrounds, type Ground, isEven, LINE_CONTRAST, type Patch, SAME_GROUND } from "./grounds.ts";
import { LookAlikes } from "./look-alikes.ts";
import { BLANK } from "./patterns.ts";
import { BESIDE, type Drawing, meanOf, Plane, quantile } from "./plane.ts";

/** What a pixel shows, where it is not the number of a ground. */
const [THING, CLEAR] = [-1, -2];
/** A colour this far from all of a ground's palette is no part of it. */
const FOREIGN = 24;
const FITS_WITHIN = 14;
/** A cut-out is a piece of ground if this share of it is in one ground's colours. */
const MOSTLY = 0.7;
/** A ground on less of the map than this is too rare to have cut-out pieces. */
const LEAST_SHARE = 0.005;
/** Shares of a tile: the smallest lone shape that is always drawn, and the least ink of a barrier. */
const LEAST_LONE = 0.25;
const LEAST_BARRIER_INK = 0.1;
/** Smaller patches, in pixels, would only be specks. */
const LEAST_GROUND = 6;
const LEAST_THING = 3;
/** Dark pixels that are not quite opaque are a shadow, which would hide the ground if it were drawn. */
const SHADOW = { alphaBelow: 224, lightBelow: 70 };
/** A thing is shaded where it has less than these shares of the blank ground's lightness. */
const SHADES = { checked: 0.85, solid: 0.55 };
/** A ground lighter than this makes no more things dark. */
const LIGHTEST_GROUND = 170;

export class SceneryTracer {
  readonly #grounds: Ground[];
  readonly #isLcdArt: boolean;
  readonly #groundLight: number;
  readonly #lookAlikes = new LookAlikes();
  /** For each colour met, rounded, its distance from each ground. */
  readonly #distances = new Map<number, Float32Array>();

  /** `emptyCells` counts the map's cells that no patch fills. */
  constructor(patches: Patch[], emptyCells: number) {
    this.#grounds = findGrounds(patches, emptyCells);
    this.#isLcdArt = patches.every(({ image }) => isBlackAndWhite(image));
    this.#groundLight = Math.min(this.#grounds[0]?.mean[0] ?? 255, LIGHTEST_GROUND);
  }

  /** To save RAM, a tile with nothing `leastDetail` darker than its mean is drawn as the ground nearest in colour. */
  trace(image: Image, size: Size, isBarrier: boolean, leastDetail = 0): Drawing {
    const scaled = resize(image, size.width, size.height);
    if (isBlackAndWhite(scaled)) {
      // Among colour art, a plain black or white tile is only one more ground.
      const drawn = asDrawn(scaled);
      if (this.#isLcdArt || drawn.ink.mean % 1 > 0) return drawn;
    }
    const colours = new ColourPlanes(scaled, size);
    const mask = colours.alpha.map(
      (alpha, x, y) => alpha >= (colours.light.at(x, y) < SHADOW.lightBelow ? SHADOW.alphaBelow : OPAQUE_FROM),
    );
    if (leastDetail > 0 && this.#grounds.length > 0 && depthOf(colours, mask) < leastDetail) {
      const label = this.#groundOf(colours.usual(mask), isBarrier, Infinity);
      return this.#draw(
        colours,
        mask,
        mask.map((isCovered) => (isCovered ? label : CLEAR)),
        isBarrier,
      );
    }
    const drawing = this.#draw(colours, mask, this.#label(image, mask, isBarrier, true), isBarrier);
    if (!isBarrier || drawing.ink.mean >= mask.mean * LEAST_BARRIER_INK) return drawing;
    // A hedge in the colours of the grass must not vanish into it.
    return this.#draw(colours, mask, this.#label(image, mask, isBarrier, false), isBarrier);
  }

  #draw(colours: ColourPlanes, mask: Plane, labels: Plane, isBarrier: boolean): Drawing {
    const things = labels.map((label) => label === THING);
    const details = this.#details(colours, things, isBarrier);
    const ink = labels.map((label, x, y) => {
      if (label === CLEAR) return 0;
      const isBorder = BESIDE.some(([dx, dy]) => this.#isOutlined(label, labels.at(x + dx, y + dy)));
      return isBorder || (label === THING ? details.at(x, y) : this.#grounds[label].pattern.ink.tiled(x % 8, y % 8));
    });
    // A tile that is all ground must match its neighbours exactly.
    return things.mean > 0 ? this.#lookAlikes.share({ ink, mask }) : { ink, mask };
  }

  /** Things are outlined. Between two grounds the line goes on the rarer. */
  #isOutlined(label: number, neighbour: number): boolean {
    if (label === THING) return neighbour !== THING;
    return neighbour === CLEAR ? this.#grounds[label].pattern !== BLANK : neighbour !== THING && label > neighbour;
  }

  #details(colours: ColourPlanes, things: Plane, isBarrier: boolean): Plane {
    if (things.mean === 0) return things;
    const { light } = colours;
    const edges = findEdges(colours, things, LINE_CONTRAST);
    const isShaded = (x: number, y: number): boolean =>
      light.at(x, y) < this.#groundLight * ((x + y) & 1 ? SHADES.solid : SHADES.checked);
    const lines = things.map((isThing, x, y) => isThing && (edges.at(x, y) ? edges.at(x, y) > 0 : isShaded(x, y)));
    if (!isBarrier || lines.mean > things.mean / 3) return lines;
    const lightFrom = splitPoint(valuesIn(light, things));
    return lines.map((isInk, x, y) => isInk || light.at(x, y) < lightFrom);
  }

  /** For each pixel of `mask`: a ground's number, THING or CLEAR. */
  #label(image: Image, mask: Plane, isBarrier: boolean, mayShowFloors: boolean): Plane {
    const fine = new ColourPlanes(image, { width: mask.width * 2, height: mask.height * 2 });
    const own = mask.mean === 1 && isEven(image) ? this.#groundOf(fine.mean, isBarrier, SAME_GROUND) : THING;
    const covered = mask.mean;
    // A broad shape that touches no other tile is a thing, such as a bush, whatever its colour.
    const border = mask.border();
    const isLone = covered >= LEAST_LONE && mask.values.every((isCovered, at) => !isCovered || !border.values[at]);
    const candidates = this.#misfits(fine, mask).flatMap((misfit, label) => {
      const ground = this.#grounds[label];
      if (own !== THING ? label !== own : covered < 1 && (isLone || ground.share < LEAST_SHARE)) return [];
      if (!ground.isBarrier && !mayShowFloors) return [];
      if (misfit.values.every((value) => value >= FITS_WITHIN)) return [];
      const fits = mask.map((isCovered, x, y) => isCovered && misfit.at(x, y) < FITS_WITHIN);
      if (covered < 1 && fits.mean < covered * MOSTLY) return [];
      // Where grounds share a colour, the one that the pixels around fit best wins, and then the commoner.
      return { label, fits, around: misfit.blurred(), handicap: Number(ground.isBarrier !== isBarrier) + label / 8 };
    });

    const labels = mask.map((isCovered, x, y) => {
      if (!isCovered) return CLEAR;
      let [best, least] = [THING, Infinity];
      for (const { label, fits, around, handicap } of candidates) {
        if (fits.at(x, y) && around.at(x, y) + handicap < least) [best, least] = [label, around.at(x, y) + handicap];
      }
      return best;
    });
    for (const { label } of candidates) absorbSpecks(labels, label, LEAST_GROUND);
    // Shrinking makes specks out of grain. In art of the LCD's own size they are meant.
    if (image.width > mask.width) absorbSpecks(labels, THING, LEAST_THING);
    return labels;
  }

  /** For each ground, how far each pixel is from its palette: the mean over the pixel's four in `fine`. */
  #misfits(fine: ColourPlanes, size: Size): Plane[] {
    const misfits = this.#grounds.map(() => new Plane(size));
    const { width, values: alphas } = fine.alpha;
    for (let at = 0; at < alphas.length; at++) {
      const pixel = (Math.floor(at / width) >> 1) * size.width + ((at % width) >> 1);
      const distances = alphas[at] >= OPAQUE_FROM && this.#distancesOf(fine.atIndex(at));
      for (let label = 0; label < misfits.length; label++) {
        misfits[label].values[pixel] += (distances ? distances[label] : FOREIGN / 2) / 4;
      }
    }
    return misfits;
  }

  /** The ground with the patch nearest in colour, or THING if none is `within` that. Its own kind comes first. */
  #groundOf(mean: Colour, isBarrier: boolean, within: number): number {
    const near = this.#grounds.flatMap((ground, label) => {
      const apart = Math.min(...ground.means.map((other) => distance(other, mean)));
      const isNear = distance(ground.mean, mean) < within || apart === 0;
      return isNear ? { label, apart, isOtherKind: Number(ground.isBarrier !== isBarrier) } : [];
    });
    return near.sort((a, b) => a.isOtherKind - b.isOtherKind || a.apart - b.apart)[0]?.label ?? THING;
  }

  #distancesOf([light, red, yellow]: Colour): Float32Array {
    const colour = [(light & ~3) + 2, (red & ~3) + 2, (yellow & ~3) + 2] as const;
    const key = (colour[0] * 512 + colour[1]) * 512 + colour[2];
    return remember(this.#distances, key, () =>
      Float32Array.from(this.#grounds, ({ palette }) =>
        palette.reduce((least, other) => Math.min(least, distance(other, colour)), FOREIGN),
      ),
    );
  }
}

/** How much darker than its mean a shape's darkest pixel is. */
function depthOf({ light }: ColourPlanes, shape: Plane): number {
  const tones = valuesIn(light, shape);
  return meanOf(tones) - quantile(tones, 0);
}

/** Gives each small part with this label the label that most of its neighbours have. */
function absorbSpecks(labels: Plane, label: number, least: number): void {
  const { width } = labels;
  for (const part of labels.map((other) => other === label).parts()) {
    if (part.length >= least) continue;
    const around = part
      .flatMap((at) => BESIDE.map(([dx, dy]) => labels.at((at % width) + dx, Math.floor(at / width) + dy)))
      .filter((other) => other !== label && other !== CLEAR);
    const votes = (other: number): number => around.filter((vote) => vote === other).length;
    const winner = around.reduce((best, other) => (votes(other) > votes(best) ? other : best), around[0] ?? label);
    for (const at of part) labels.values[at] = winner;
  }
}
