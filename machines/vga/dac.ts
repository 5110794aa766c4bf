/** A 6-bit DAC value as 8 bits, so that 63 is 255 and `>> 2` gives the value back. */
export function expandDac(value: number): number {
  return (value << 2) | (value >> 4);
}
