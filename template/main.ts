// One program for two machines: a ship that flies where the arrows say.

import { defineProgram } from "retrocast/guest";
import { Button, openButtons, openScreen } from "retrocast/lib";

/** The world is 96 by 64 on both machines, so that one input script flies the same course on each. */
const WIDTH = 96;
const HEIGHT = 64;
const SHIP_SIZE = 16;
/** Colours of the VGA's first 16. On the calculator, 0 is light and any other is dark. */
const [BACKGROUND, GRAY, YELLOW] = [0, 7, 14];

export default defineProgram({
  about: "A ship that flies where the arrows say",
  machines: ["vga", "ti83"],

  // This runs on your computer, once for each machine, and what it returns becomes m.rom.
  // It turns the PNG into 256 colours for the VGA and into one bit a pixel for the calculator.
  pack: (tools) => tools.sprites({ ship: { file: "ship.png", width: SHIP_SIZE * (tools.machine === "vga" ? 3 : 1) } }),

  // This runs once, on the machine. m is its hardware: ports, RAM and the clock.
  boot(m) {
    const screen = openScreen(m, m.rom.palette);
    const buttons = openButtons(m);
    const zoom = m.id === "vga" ? 3 : 1;
    const [left, top] = [(m.width - WIDTH * zoom) / 2, (m.height - HEIGHT * zoom) / 2];
    let x = 8;
    let y = 40;

    // This is called for each frame, 35 times a second.
    return () => {
      buttons.poll();
      if (buttons.held & Button.left && x > 0) x--;
      if (buttons.held & Button.right && x < WIDTH - SHIP_SIZE) x++;
      if (buttons.held & Button.up && y > 0) y--;
      if (buttons.held & Button.down && y < HEIGHT - SHIP_SIZE) y++;

      screen.clear(BACKGROUND);
      for (let star = 1; star <= 20; star++) {
        screen.pixel(left + ((star * star * 29) % 97) * zoom, top + (10 + ((star * 23) % 53)) * zoom, GRAY);
      }
      screen.sprite(m.rom.ship, left + x * zoom, top + y * zoom);
      screen.text("Arrows fly the ship", 2, 2, YELLOW);
      screen.present();

      // Probes show on the page and in reports, and `compare` checks that the machines agree on them.
      m.probe("x", x);
      m.probe("y", y);
    };
  },
});
