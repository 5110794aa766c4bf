// Colours as 0xRRGGBB, and the ramps that keep generated art to a small palette.

/** From a tone, 0 for darkest to 1 for lightest, to a colour. */
export type Ramp = (tone: number) => number;

/** `part` of the way from one colour to another. */
export function mix(from: number, to: number, part: number): number {
  let mixed = 0;
  for (let shift = 0; shift < 24; shift += 8) {
    mixed |= Math.round(((from >> shift) & 255) * (1 - part) + ((to >> shift) & 255) * part) << shift;
  }
  return mixed;
}

/** A ramp of `steps` colours through evenly spaced stops. */
export function ramp(steps: number, ...stops: number[]): Ramp {
  return (tone) => {
    const step = Math.round(Math.min(Math.max(tone, 0), 1) * (steps - 1));
    const along = (step / (steps - 1)) * (stops.length - 1);
    const stop = Math.min(Math.floor(along), stops.length - 2);
    return mix(stops[stop], stops[stop + 1], along - stop);
  };
}
