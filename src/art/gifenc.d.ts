// gifenc ships no types, and Node sees only its default export.
declare module "gifenc" {
  interface Encoder {
    writeFrame(
      indices: Uint8Array,
      width: number,
      height: number,
      options: { palette: number[][]; delay: number; first: boolean },
    ): void;
    writeHeader(): void;
    finish(): void;
    bytesView(): Uint8Array;
    reset(): void;
  }
  const gifenc: {
    quantize(rgba: Uint8Array, colours: number, options: { format: "rgb565" | "rgb444" }): number[][];
    GIFEncoder(options: { auto: boolean }): Encoder;
  };
  export default gifenc;
}
