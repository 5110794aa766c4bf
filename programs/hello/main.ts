// One program for all three machines: a waving greeting, and a lamp for each button.

import { defineProgram } from "retrocast/guest";
import { Button, LARGE_FONT, openButtons, openScreen, type Screen } from "retrocast/lib";

const GREETING = "Hello!";
const MACHINE_NAMES = { vga: "VGA PC", ti83: "TI-83", console: "console" };
const LAMP_ROWS = [
  ["left", "up", "down", "right"],
  ["use", "fire", "strafe"],
  ["menu", "back"],
] as const;

/** Colours from the BIOS's palette. On the LCD 0 is light and any other is dark. */
const [PAPER, GRAY, YELLOW, WHITE, RAINBOW, HUES] = [0, 7, 14, 15, 32, 24];
const SKY = 192;
const SKY_BANDS = 50;

export default defineProgram({
  about: "A greeting and a button tester, drawn with the guest library",
  machines: ["vga", "ti83", "console"],

  // This runs on the host, so its floating point costs the machine nothing.
  pack: () => ({
    wave: Int8Array.from({ length: 32 }, (_, step) => Math.round(8 * Math.sin((step * Math.PI) / 16))),
    sky: Uint8Array.from({ length: SKY_BANDS * 3 }, (_, at) => [at / 9, 2 + at / 60, 8 + at / 6][at % 3]),
  }),

  boot(m) {
    const screen = openScreen(m);
    const buttons = openButtons(m);
    const hasColour = m.id !== "ti83";
    const scale = Math.max(1, Math.floor(Math.min(m.width / 44, m.height / 28)));
    screen.setPalette(m.rom.sky, SKY);
    let tick = 0;

    return () => {
      buttons.poll();
      if (hasColour) drawSky(screen);
      else screen.clear();

      const { font } = screen;
      const left = (m.width - (GREETING.length * LARGE_FONT.width - 2) * scale) / 2;
      screen.font = LARGE_FONT;
      for (const [index, letter] of [...GREETING].entries()) {
        const x = left + index * LARGE_FONT.width * scale;
        const y = m.height / 7 + ((m.rom.wave[(tick + index * 4) & 31] * scale) >> 3);
        if (hasColour) screen.text(letter, x + scale / 2, y + scale / 2, PAPER, scale);
        screen.text(letter, x, y, RAINBOW + ((6 + index * 2 + (tick >> 2)) % HUES), scale);
      }
      screen.font = font;

      const caption = `${MACHINE_NAMES[m.id]}, ${m.width}x${m.height}`;
      screen.text(caption, (m.width - caption.length * font.width) / 2, m.height / 2, WHITE);
      drawLamps(screen, buttons.held);
      screen.present();
      m.probe("tick", ++tick);
      m.probe("held", buttons.held);
    };
  },
});

function drawSky(screen: Screen): void {
  const bandHeight = Math.ceil(screen.height / SKY_BANDS);
  for (let band = 0; band < SKY_BANDS; band++) screen.rect(0, band * bandHeight, screen.width, bandHeight, SKY + band);
}

function drawLamps(screen: Screen, held: number): void {
  const { width, height } = screen.font;
  for (const [row, names] of LAMP_ROWS.entries()) {
    const y = screen.height * 0.67 + row * (height + (height >> 2));
    let x = (screen.width - names.join(" ").length * width) / 2;
    for (const name of names) {
      const isHeld = (held & Button[name]) !== 0;
      if (isHeld) screen.rect(x - 1, y - 1, name.length * width + 1, height + 1, YELLOW);
      screen.text(name, x, y, isHeld ? PAPER : GRAY);
      x += (name.length + 1) * width;
    }
  }
}
