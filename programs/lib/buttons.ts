// The nine buttons of an input script, read from the PC's keyboard or the TI-83's keypad.

import type { Machine } from "retrocast/guest";

/** Bit masks for `held` and `pressed`. */
export const Button = {
  up: 0x001,
  down: 0x002,
  left: 0x004,
  right: 0x008,
  use: 0x010,
  fire: 0x020,
  strafe: 0x040,
  menu: 0x080,
  back: 0x100,
} as const;

export interface Buttons {
  /** Reads the keys. Call it once a frame. */
  poll(): void;
  /** The buttons that were down at the last poll. */
  readonly held: number;
  /** Those of them that were up at the poll before. */
  readonly pressed: number;
}

/** On `vga` and `console` this takes over IRQ1. */
export function openButtons(m: Machine): Buttons {
  const read = m.id === "ti83" ? () => scanKeypad(m) : watchKeyboard(m);
  const buttons = {
    held: 0,
    pressed: 0,
    poll(): void {
      const down = read();
      buttons.pressed = down & ~buttons.held;
      buttons.held = down;
    },
  };
  return buttons;
}

const KEYBOARD_IRQ = 1;
const KEYBOARD_DATA = 0x60;
const PIC_COMMAND = 0x20;
const END_OF_INTERRUPT = 0x20;
const EXTENDED_PREFIX = 0xe0;
const BREAK_BIT = 0x80;

/** Set 1 make codes, with the prefix of an extended key in the high byte. */
const BUTTON_OF_SCANCODE: Record<number, number | undefined> = {
  [EXTENDED_PREFIX * 256 + 0x48]: Button.up,
  [EXTENDED_PREFIX * 256 + 0x50]: Button.down,
  [EXTENDED_PREFIX * 256 + 0x4b]: Button.left,
  [EXTENDED_PREFIX * 256 + 0x4d]: Button.right,
  57: Button.use, // Space
  45: Button.fire, // X
  44: Button.strafe, // Z
  28: Button.menu, // Enter
  1: Button.back, // Escape
};

/** Every byte is an interrupt of its own. A typematic repeat sets a bit that is set already, so it is no new press. */
function watchKeyboard(m: Machine): () => number {
  let down = 0;
  let prefix = 0;
  m.onIrq(KEYBOARD_IRQ, () => {
    const code = m.in(KEYBOARD_DATA);
    if (code === EXTENDED_PREFIX) {
      prefix = code;
    } else {
      const button = BUTTON_OF_SCANCODE[prefix * 256 + (code & ~BREAK_BIT)] ?? 0;
      down = code & BREAK_BIT ? down & ~button : down | button;
      prefix = 0;
    }
    m.out(PIC_COMMAND, END_OF_INTERRUPT);
  });
  return () => down;
}

const KEYPAD = 0x01;
const NO_GROUP = 0xff;
const KEYPAD_SETTLE_CYCLES = 12;

/** The buttons of each keypad group, by bit. No three of them make a rectangle with a fourth, so none is a ghost. */
const KEYPAD_GROUPS: readonly { select: number; buttons: Record<number, number | undefined> }[] = [
  { select: 0xfe, buttons: { 0: Button.down, 1: Button.left, 2: Button.right, 3: Button.up } },
  { select: 0xfd, buttons: { 6: Button.back } }, // clear
  { select: 0xef, buttons: { 7: Button.strafe } }, // xt
  { select: 0xdf, buttons: { 7: Button.fire } }, // alpha
  { select: 0xbf, buttons: { 5: Button.use, 6: Button.menu } }, // 2nd, mode
];

function scanKeypad(m: Machine): number {
  let down = 0;
  for (const { select, buttons } of KEYPAD_GROUPS) {
    // On a real keypad selections are said to add up until FFh clears them.
    m.out(KEYPAD, NO_GROUP);
    m.out(KEYPAD, select);
    m.wait(KEYPAD_SETTLE_CYCLES);
    const closed = ~m.in(KEYPAD);
    for (let bit = 0; bit < 8; bit++) {
      if (closed & (1 << bit)) down |= buttons[bit] ?? 0;
    }
  }
  return down;
}
