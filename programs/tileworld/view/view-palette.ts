// The DAC's 256 colours for one picture: the picture's own if they fit, or else k-means on a sample of its pixels.
// Channels have 6 bits. A distance is the sum of their differences, which needs no multiply.

import type { TileMachine } from "../machine.ts";

const ENTRIES = 256;
/** One pixel in this many is sampled. It does not divide a row, so the samples fall in every column. */
const SAMPLE_STEP = 7;
const REFINEMENTS = 8;
const HINTS = 1024;
const FURTHEST = 0xff;
/** The golden ratio's fraction in 16.16, whose multiples spread evenly. */
const GOLDEN = 40_503;

export class ViewPalette {
  readonly dac: Uint8Array;

  readonly #m: TileMachine;
  readonly #samples: Uint8Array;
  /** From each sample to its nearest entry, while the entries are being chosen. */
  readonly #distances: Uint8Array;
  /** For each entry: the red, green and blue of the samples nearest to it, and their count. */
  readonly #sums: Uint32Array;
  /** By a hash of a colour, the entry that was last nearest to it. */
  readonly #hints: Uint8Array;
  #used = 0;
  #hasOverflowed = false;

  constructor(m: TileMachine, pixels: number) {
    const samples = Math.ceil(pixels / SAMPLE_STEP);
    this.#m = m;
    this.dac = m.ram.u8(ENTRIES * 3);
    this.#samples = m.ram.u8(samples * 3);
    this.#distances = m.ram.u8(samples);
    this.#sums = m.ram.u32(ENTRIES * 4);
    this.#hints = m.ram.u8(HINTS);
  }

  clear(): void {
    this.#used = 0;
    this.#m.fill(this.#hints, 0);
    this.#hasOverflowed = false;
  }

  /** Call this for every pixel, and then `fit`. */
  see(pixel: number, red: number, green: number, blue: number): void {
    if (pixel % SAMPLE_STEP === 0) store(this.#samples, pixel / SAMPLE_STEP, red, green, blue);
    if (this.#hasOverflowed) return;
    if (this.#used > 0 && distance(this.dac, this.nearest(red, green, blue), red, green, blue) === 0) return;
    if (this.#used === ENTRIES) this.#hasOverflowed = true;
    else store(this.dac, this.#used++, red, green, blue);
  }

  fit(): void {
    if (!this.#hasOverflowed) return;
    this.#seed();
    for (let round = 0; round < REFINEMENTS; round++) this.#refine();
  }

  nearest(red: number, green: number, blue: number): number {
    const [dac, used] = [this.dac, this.#used];
    const hint = ((red << 4) ^ (green << 2) ^ (green << 7) ^ blue) & (HINTS - 1);
    // The hint sets a bound that most entries fail on red alone.
    let nearest = this.#hints[hint];
    let least = distance(dac, nearest, red, green, blue) + 1;
    // Until the palette overflows, no two entries are the same.
    if (least === 1 && !this.#hasOverflowed) return nearest;
    for (let entry = 0; entry < used && least > 0; entry++) {
      if (Math.abs(dac[entry * 3] - red) >= least) continue;
      const found = distance(dac, entry, red, green, blue);
      if (found >= least) continue;
      nearest = entry;
      least = found;
    }
    this.#hints[hint] = nearest;
    return nearest;
  }

  /**
   * As in k-means++, the further a sample is from the entries so far, the likelier it is to be the next. If the samples
   * run out of colours, the remaining entries keep those that `see` gave them.
   */
  #seed(): void {
    const [samples, distances] = [this.#samples, this.#distances];
    this.#m.fill(distances, FURTHEST);
    for (let entry = 0, chosen = 0, fraction = 0; entry < ENTRIES; entry++) {
      const [red, green, blue] = samples.subarray(chosen * 3, chosen * 3 + 3);
      store(this.dac, entry, red, green, blue);
      let total = 0;
      for (let sample = 0; sample < distances.length; sample++) {
        distances[sample] = Math.min(distances[sample], distance(samples, sample, red, green, blue));
        total += distances[sample];
      }
      if (total === 0) return;
      fraction = (fraction + GOLDEN) & 0xffff;
      let rest = this.#m.alu.mul32(total, fraction);
      for (chosen = 0; rest >= distances[chosen]; chosen++) rest -= distances[chosen];
    }
  }

  /** Each entry moves to the mean of the samples nearest to it. */
  #refine(): void {
    const [samples, sums] = [this.#samples, this.#sums];
    this.#m.fill(sums, 0);
    for (let at = 0; at < samples.length; at += 3) {
      const sum = this.nearest(samples[at], samples[at + 1], samples[at + 2]) * 4;
      for (let channel = 0; channel < 3; channel++) sums[sum + channel] += samples[at + channel];
      sums[sum + 3]++;
    }
    for (let entry = 0; entry < ENTRIES; entry++) {
      const count = sums[entry * 4 + 3];
      for (let channel = 0; channel < 3 && count > 0; channel++) {
        this.dac[entry * 3 + channel] = this.#m.alu.div32(sums[entry * 4 + channel] + (count >> 1), count, 0);
      }
    }
  }
}

function store(colours: Uint8Array, index: number, red: number, green: number, blue: number): void {
  colours[index * 3] = red;
  colours[index * 3 + 1] = green;
  colours[index * 3 + 2] = blue;
}

function distance(colours: Uint8Array, index: number, red: number, green: number, blue: number): number {
  const at = index * 3;
  return Math.abs(colours[at] - red) + Math.abs(colours[at + 1] - green) + Math.abs(colours[at + 2] - blue);
}
