// The CRT controller, at 3D4h and 3D5h: where in memory the picture starts, how far apart its rows are, and where
// it splits. Sources: FreeVGA and Abrash's Black Book, checked in DOSBox and QEMU.
//
// The timing registers read back but must keep their values: see mode-guard.ts. The text cursor does nothing here.

import { RegisterBank, type RegisterTable, type WriteHook } from "./registers.ts";

const OVERFLOW = 0x07;
const PRESET_ROW_SCAN = 0x08;
const MAXIMUM_SCANLINE = 0x09;
const START_HIGH = 0x0c;
const START_LOW = 0x0d;
const RETRACE_END = 0x11;
const OFFSET = 0x13;
const LINE_COMPARE = 0x18;

const PROTECT = 0x80;
const COMPARE_BIT_8 = 0x10;
const COMPARE_BIT_9 = 0x40;

/** The registers that act within a refresh. The start address waits for the next one. */
export const ACTS_AT_ONCE = new Set([OVERFLOW, MAXIMUM_SCANLINE, OFFSET, LINE_COMPARE]);

const REGISTERS: RegisterTable = [
  ["horizontal total", 0x5f],
  ["horizontal display end", 0x4f],
  ["horizontal blank start", 0x50],
  ["horizontal blank end", 0x82],
  ["horizontal retrace start", 0x54],
  ["horizontal retrace end", 0x80],
  ["vertical total", 0xbf],
  ["overflow", 0x1f],
  ["preset row scan", 0x00],
  ["maximum scanline", 0x41],
  ["cursor start", 0x00],
  ["cursor end", 0x00],
  ["start address high", 0x00],
  ["start address low", 0x00],
  ["cursor location high", 0x00],
  ["cursor location low", 0x00],
  ["vertical retrace start", 0x9c],
  ["vertical retrace end", 0x8e],
  ["vertical display end", 0x8f],
  ["offset", 0x28],
  ["underline location", 0x40],
  ["vertical blank start", 0x96],
  ["vertical blank end", 0xb9],
  ["mode control", 0xa3],
  ["line compare", 0xff],
];

export class Crtc extends RegisterBank {
  constructor(hook: WriteHook) {
    super("CRTC", REGISTERS, hook);
  }

  /** In pixels. The address, with its byte panning, counts in fours. */
  get start(): number {
    const { values } = this;
    return (((values[START_HIGH] << 8) | values[START_LOW]) + ((values[PRESET_ROW_SCAN] >> 5) & 3)) * 4;
  }

  /** Pixels from one row to the next. */
  get stride(): number {
    return this.values[OFFSET] * 8;
  }

  /** The last scanline before the picture starts again from address 0. */
  get lineCompare(): number {
    const { values } = this;
    const high =
      (values[OVERFLOW] & COMPARE_BIT_8 ? 0x100 : 0) | (values[MAXIMUM_SCANLINE] & COMPARE_BIT_9 ? 0x200 : 0);
    return high | values[LINE_COMPARE];
  }

  protected override writableBits(index: number): number {
    if (index > OVERFLOW || !(this.values[RETRACE_END] & PROTECT)) return 0xff;
    return index === OVERFLOW ? COMPARE_BIT_8 : 0;
  }
}
