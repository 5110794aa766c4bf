// Only mode 13h is modelled. This turns a departure from it into a fault, so that no picture is ever silently wrong.
//
// A register may stray and come back, as when a program probes for a VGA. The fault comes when video memory was
// written meanwhile, or when a register that shapes the display is still astray as the guest's call returns.

import { Fault, hex } from "../parts/fault.ts";
import type { RegisterBank } from "./registers.ts";

/** The bits of one register that must keep their BIOS value, and what else they would do. */
type Rule = readonly [index: number, bits: number, effect: string];

const TIMING = "changes the resolution or timing";
const ADDRESSING = "changes how the picture is fetched from memory";
const PIXEL_FORMAT = "leaves 256-colour graphics";
/** The one effect that leaves the display alone: it matters only if memory is written. */
const WRITE_PATH = "changes how writes reach video memory";

const RULES: Record<string, Rule[]> = {
  sequencer: [
    [1, 0x1d, TIMING],
    [2, 0x0f, WRITE_PATH],
    [4, 0x08, "turns chain-4 off (unchained, as in Mode X)"],
  ],
  graphics: [
    [1, 0x0f, WRITE_PATH],
    [3, 0x1f, WRITE_PATH],
    [5, 0x03, WRITE_PATH],
    [5, 0x40, PIXEL_FORMAT],
    [6, 0x01, PIXEL_FORMAT],
    [6, 0x0a, "moves or remaps video memory"],
    [8, 0xff, WRITE_PATH],
  ],
  CRTC: [
    ...[0x00, 0x01, 0x02, 0x04, 0x05, 0x06, 0x10, 0x12, 0x15, 0x16].map((index): Rule => [index, 0xff, TIMING]),
    [0x03, 0x7f, TIMING],
    [0x07, 0xef, TIMING],
    [0x08, 0x1f, "scrolls by part of a row"],
    [0x09, 0xbf, TIMING],
    [0x11, 0x0f, TIMING],
    [0x14, 0x60, ADDRESSING],
    [0x17, 0xcf, ADDRESSING],
  ],
  attribute: [[0x10, 0x41, PIXEL_FORMAT]],
  miscellaneous: [
    [0, 0xcc, TIMING],
    [0, 0x03, "moves the ports or disables video memory"],
  ],
};

export class ModeGuard {
  readonly #vram: Uint8Array;
  /** For each rule now broken: the fault, made at the guest's line that broke it, and video memory at that time. */
  readonly #broken = new Map<Rule, { fault: Fault; vram: Uint8Array }>();

  constructor(vram: Uint8Array) {
    this.#vram = vram;
  }

  /** Call after a register is written. */
  review(bank: RegisterBank, written: number): void {
    for (const rule of RULES[bank.title]) {
      const [index, bits, effect] = rule;
      if (index !== written) continue;
      if (((bank.values[index] ^ bank.table[index][1]) & bits) === 0) {
        this.#checkMemory(rule);
        this.#broken.delete(rule);
      } else if (!this.#broken.has(rule)) {
        const cause = `${bank.describe(index)} = ${hex(bank.values[index])} ${effect}`;
        const fault = new Fault(`left mode 13h, the only mode modelled: ${cause}`);
        this.#broken.set(rule, { fault, vram: this.#vram.slice() });
      }
    }
  }

  /** Call when the guest's call returns. */
  check(): void {
    for (const [[, , effect], { fault }] of this.#broken) if (effect !== WRITE_PATH) throw fault;
    for (const rule of this.#broken.keys()) this.#checkMemory(rule);
  }

  #checkMemory(rule: Rule): void {
    const broken = this.#broken.get(rule);
    if (broken?.vram.some((byte, at) => byte !== this.#vram[at])) throw broken.fault;
  }
}
