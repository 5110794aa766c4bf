// Seeded chance for the art generators, so that every run draws the same pictures.

/** A number from 0 up to 1 that depends only on the integers given. */
export function hash(x: number, y = 0, seed = 0): number {
  let bits = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y, 0x165667b1) ^ Math.imul(seed + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** A stream of numbers from 0 up to 1. */
export function seeded(seed: number): () => number {
  let drawn = 0;
  return () => hash(drawn++, 0, seed);
}

/** Smooth noise from -1 to 1 that repeats every `size` pixels, with that many hills `across` and `down`. */
export function noise(seed: number, size: number, across: number, down = across): (x: number, y: number) => number {
  const corner = (column: number, row: number): number => hash(wrap(column, across), wrap(row, down), seed) * 2 - 1;
  const blend = (from: number, to: number, part: number): number => from + (to - from) * part * part * (3 - 2 * part);
  return (x, y) => {
    const [u, v] = [(x * across) / size, (y * down) / size];
    const [column, row] = [Math.floor(u), Math.floor(v)];
    const upper = blend(corner(column, row), corner(column + 1, row), u - column);
    const lower = blend(corner(column, row + 1), corner(column + 1, row + 1), u - column);
    return blend(upper, lower, v - row);
  };
}

/** The remainder that is never negative. */
export function wrap(value: number, period: number): number {
  return ((value % period) + period) % period;
}
