// Set 1 make codes, by KeyboardEvent.code, as DOSBox 0.74-3 and QEMU 7.2 deliver them on port 60h.

// biome-ignore format: a table
const MAKE_CODES: Record<string, number> = {
  Escape: 0x01, Digit1: 0x02, Digit2: 0x03, Digit3: 0x04, Digit4: 0x05, Digit5: 0x06, Digit6: 0x07, Digit7: 0x08,
  Digit8: 0x09, Digit9: 0x0a, Digit0: 0x0b, Backspace: 0x0e, Tab: 0x0f, KeyQ: 0x10, KeyW: 0x11, KeyE: 0x12,
  KeyR: 0x13, KeyT: 0x14, KeyY: 0x15, KeyU: 0x16, KeyI: 0x17, KeyO: 0x18, KeyP: 0x19, Enter: 0x1c, ControlLeft: 0x1d,
  KeyA: 0x1e, KeyS: 0x1f, KeyD: 0x20, KeyF: 0x21, KeyG: 0x22, KeyH: 0x23, KeyJ: 0x24, KeyK: 0x25, KeyL: 0x26,
  ShiftLeft: 0x2a, KeyZ: 0x2c, KeyX: 0x2d, KeyC: 0x2e, KeyV: 0x2f, KeyB: 0x30, KeyN: 0x31, KeyM: 0x32,
  ShiftRight: 0x36, AltLeft: 0x38, Space: 0x39, F1: 0x3b, F2: 0x3c, F3: 0x3d, F4: 0x3e, F5: 0x3f, F6: 0x40, F7: 0x41,
  F8: 0x42, F9: 0x43, F10: 0x44, ControlRight: 0xe01d, AltRight: 0xe038, ArrowUp: 0xe048, ArrowLeft: 0xe04b,
  ArrowRight: 0xe04d, ArrowDown: 0xe050,
};

const BREAK = 0x80;

export const PC_KEYS = Object.keys(MAKE_CODES);

/** The bytes that a key sends. The newer keys send E0h first, on release too. */
export function scancodes(key: string, down: boolean): number[] {
  const code = MAKE_CODES[key];
  const last = (code & 0xff) | (down ? 0 : BREAK);
  return code > 0xff ? [code >> 8, last] : [last];
}

/** For the trace: the key whose code ends in this byte. */
export function explainScancode(byte: number, extended: boolean): string {
  if (byte === 0xe0) return "extended-key prefix";
  const key = PC_KEYS.find((name) => MAKE_CODES[name] === ((extended ? 0xe000 : 0) | (byte & ~BREAK)));
  return key ? `${key} ${byte & BREAK ? "released" : "pressed"}` : "no key";
}
