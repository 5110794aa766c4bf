// One palette for a whole world. Colours are told apart as the DAC tells them, at 6 bits, but kept at 8 for blending.

import { colourMatcher } from "retrocast/pack";

export type Rgb = readonly [red: number, green: number, blue: number];

interface Counted {
  rgb: Rgb;
  weight: number;
}

const PALETTE_SIZE = 256;
const DAC_COLOURS = 1 << 18;
const REFINEMENTS = 6;
/** How much a colour counts that is only in the art, against one on the screen. */
const UNSEEN_WEIGHT = 0.1;

const dacColour = (red: number, green: number, blue: number): number =>
  ((red >> 2) << 12) | ((green >> 2) << 6) | (blue >> 2);

/** In a pack step, `**` is a call to the portable `Math.pow`. */
const squared = (value: number): number => value * value;

export class Histogram {
  readonly #colours: Counted[] = [];
  /** One more than each DAC colour's place in the list. */
  readonly #places = new Uint32Array(DAC_COLOURS);

  get colours(): readonly Counted[] {
    return this.#colours;
  }

  add(red: number, green: number, blue: number, weight = 1): void {
    const colour = dacColour(red, green, blue);
    this.#places[colour] ||= this.#colours.push({ rgb: [red, green, blue], weight: 0 });
    this.#colours[this.#places[colour] - 1].weight += weight;
  }
}

export interface ColourCounts {
  /** In the picture that Tiled makes. */
  shown: Histogram;
  /** Under blends, on things, in later frames of animations, and over the background. */
  others: Histogram;
}

/** What is shown stays exact if it fits. Then come the `wanted` colours, and then the best match for all the rest. */
export function choosePalette({ shown, others }: ColourCounts, wanted: readonly Rgb[]): Uint8Array {
  const exact = new Histogram();
  if (shown.colours.length <= PALETTE_SIZE) for (const { rgb } of shown.colours) exact.add(...rgb);
  for (const rgb of wanted) exact.add(...rgb);
  const fixed = exact.colours.slice(0, PALETTE_SIZE).map(({ rgb }) => rgb);
  for (const { rgb, weight } of others.colours) shown.add(...rgb, weight * UNSEEN_WEIGHT);

  const palette = seed(shown.colours, fixed);
  if (palette.length === PALETTE_SIZE) {
    for (let round = 0; round < REFINEMENTS; round++) refine(shown.colours, palette, fixed.length);
  }
  return Uint8Array.from(palette.flat());
}

/** Adds the colour that is served worst, by weight and distance, until the palette is full or every colour is in it. */
function seed(colours: readonly Counted[], fixed: Rgb[]): Rgb[] {
  const palette = [...fixed];
  const distances = new Float64Array(colours.length).fill(Number.POSITIVE_INFINITY);
  for (let entry = 0; entry < palette.length; entry++) {
    const [red, green, blue] = palette[entry];
    let [worst, worstError] = [0, 0];
    for (let index = 0; index < colours.length; index++) {
      const { rgb, weight } = colours[index];
      const distance =
        squared((rgb[0] >> 2) - (red >> 2)) +
        squared((rgb[1] >> 2) - (green >> 2)) +
        squared((rgb[2] >> 2) - (blue >> 2));
      distances[index] = Math.min(distances[index], distance);
      if (distances[index] * weight <= worstError) continue;
      worst = index;
      worstError = distances[index] * weight;
    }
    if (entry === palette.length - 1 && palette.length < PALETTE_SIZE && worstError > 0)
      palette.push(colours[worst].rgb);
  }
  return palette;
}

/** One round of k-means: each entry from `first` on moves to the mean of the colours nearest to it. */
function refine(colours: readonly Counted[], palette: Rgb[], first: number): void {
  const match = colourMatcher(Uint8Array.from(palette.flat()));
  const sums = palette.map(() => [0, 0, 0, 0]);
  for (const { rgb, weight } of colours) {
    const sum = sums[match(...rgb)];
    for (let channel = 0; channel < 3; channel++) sum[channel] += rgb[channel] * weight;
    sum[3] += weight;
  }
  for (const [entry, [red, green, blue, weight]] of sums.entries()) {
    if (entry < first || weight === 0) continue;
    palette[entry] = [Math.round(red / weight), Math.round(green / weight), Math.round(blue / weight)];
  }
}

/** The nearest entry to each of the DAC's colours. */
export function nearestTable(palette: Uint8Array): Uint8Array {
  const nearest = new Uint8Array(DAC_COLOURS);
  const distances = new Uint16Array(DAC_COLOURS).fill(0xffff);
  /** For each line of 64 blues, the greatest of its distances. */
  const furthest = new Uint16Array(64 * 64).fill(0xffff);
  for (let entry = 0; entry < palette.length / 3; entry++) {
    const [red, green, blue] = palette.subarray(entry * 3, entry * 3 + 3).map((value) => value >> 2);
    for (let line = 0; line < 64 * 64; line++) {
      const across = squared((line >> 6) - red) + squared((line & 63) - green);
      if (across >= furthest[line]) continue;
      let greatest = 0;
      for (let level = 0, colour = line << 6; level < 64; level++, colour++) {
        const distance = across + squared(level - blue);
        if (distance < distances[colour]) {
          distances[colour] = distance;
          nearest[colour] = entry;
        }
        greatest = Math.max(greatest, distances[colour]);
      }
      furthest[line] = greatest;
    }
  }
  return nearest;
}
