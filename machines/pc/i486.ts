import type { Cpu } from "../parts/board.ts";

/** A 486DX2-66 in real mode. docs/vga.md gives each figure's source. */
export const I486: Cpu = {
  hz: 66_000_000,
  alu: {
    add16: 1,
    add32: 1,
    // MUL and IMUL exit early for small operands; these are the middles of their ranges.
    mul8: 16,
    mul16: 20,
    mul32: 28,
    div16: () => 27,
    div32: () => 43,
    // There is no integer root instruction: a shift-and-subtract loop makes a bit in about 8 cycles.
    sqrt16: (bits) => 8 * Math.ceil((16 + bits) / 2),
    sqrt32: (bits) => 8 * Math.ceil((32 + bits) / 2),
  },
  port: { read: 14, write: 16 },
  portMask: 0xffff,
  interrupt: 26 + 15,
  // REP MOVSD and REP STOSD.
  copy: (bytes) => 12 + 3 * Math.ceil(bytes / 4),
  fill: (bytes) => 7 + 4 * Math.ceil(bytes / 4),
};
