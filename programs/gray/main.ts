// Four shades on a screen that has two. The picture is kept as two planes, one for each bit of a pixel's shade. The
// timer interrupt shows the high plane for two ticks and the low one for one, and the slow crystal does the averaging.

import { defineProgram } from "retrocast/guest";
import { openScreen, type Screen } from "retrocast/lib";

const INTERRUPT_MASK = 0x03;
const TIMER_RATE = 0x04;
const POWER_ON = 0x08;
const TIMER_1 = 0x02;
/** The slowest rate, and the only one that leaves time for a whole copy to the LCD in a tick. */
const RATE_108_HZ = 0x16;
/** A fifth of a second, for the crystal to settle. */
const WARM_UP_TICKS = 24;

const [WHITE, LIGHT, DARK, BLACK] = [0, 1, 2, 3];

export default defineProgram({
  about: "Four-level grayscale from the timer interrupt",
  machines: ["ti83"],
  lcd: "glass",

  boot(m) {
    const [low, high] = [openScreen(m), openScreen(m)];
    drawPlane(low, 1);
    drawPlane(high, 2);

    let ticks = 0;
    m.onIrq(0, () => {
      // Clearing the timer's bit acknowledges it.
      m.out(INTERRUPT_MASK, POWER_ON);
      m.out(INTERRUPT_MASK, POWER_ON | TIMER_1);
      const phase = ticks++ % 3;
      if (phase === 0) high.present();
      if (phase === 2) low.present();
    });
    m.out(TIMER_RATE, RATE_108_HZ);
    m.out(INTERRUPT_MASK, POWER_ON | TIMER_1);
    while (ticks < WARM_UP_TICKS) m.halt();

    return () => m.probe("ticks", ticks);
  },
});

/** Draws one bit of every shade: mountains that pale with distance, over a strip of the four shades. */
function drawPlane(plane: Screen, bit: number): void {
  const zigzag = (x: number, period: number): number => Math.abs((x % period) - period / 2);
  for (const [row, halfWidth] of [2, 4, 5, 6, 6, 7, 7, 7, 7, 6, 6, 5, 4, 2].entries()) {
    plane.rect(78 - halfWidth, 3 + row, 2 * halfWidth, 1, LIGHT & bit);
  }
  for (let x = 0; x < plane.width; x++) {
    plane.rect(x, 11 + zigzag(x + 42, 60) / 2 + zigzag(x, 14) / 2, 1, 64, LIGHT & bit);
    plane.rect(x, 24 + zigzag(x + 8, 44) / 2 + zigzag(x, 18) / 2, 1, 64, DARK & bit);
    // The nearest ridge is a line of firs.
    plane.rect(x, 35 + zigzag(x + 24, 80) / 4 + zigzag(x, 6) * 2, 1, 64, BLACK & bit);
  }
  plane.text("Four grays", 3, 3, BLACK & bit);
  for (const shade of [WHITE, LIGHT, DARK, BLACK]) {
    plane.rect(shade * 24, 55, 24, 9, shade & bit);
    plane.text(`${shade}/3`, shade * 24 + 6, 57, (shade < DARK ? BLACK : WHITE) & bit);
  }
}
