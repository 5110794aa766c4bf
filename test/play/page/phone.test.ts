// The page on a touch screen.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import { comFile } from "../../sound/support.ts";
import { guestFile } from "../../support.ts";
import { inChromium, PAINTED } from "./chromium.ts";
import { boxesOf, exported, frameOf, pause, probe, step, untilFrame } from "./support.ts";

const pageTest = inChromium(test);
const PHONE = { ...PAINTED, viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };
const SIZES = [
  [360, 640],
  [390, 720],
  [430, 932],
  [768, 1024],
];
const THUMB = 44;
/** With a demo and a script, the page has all its controls. */
const program = guestFile(
  ["vga", "ti83", "console"],
  "return () => {};",
  'levels: { one: { file: "game.ts", demo: "keys.txt" } },',
);
const input = join(program, "../keys.txt");
writeFileSync(input, "9999");

const overlap = (a, b) => a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;

pageTest(
  "every screen, the pad and the controls are in view together, either way round",
  async (page) => {
    const scripts = [["vga", "ti83", "console"], ["vga", "ti83"], ["vga"], ["ti83"]].map((ids) => [program, ids]);
    // again: hlt / jmp again
    for (const [file, machine] of [...scripts, [comFile("f4 eb fd"), ["vga"]]]) {
      await page.goto(await exported(file, { machine, input }));
      await untilFrame(page, 1);
      await pause(page);
      for (const [width, height] of SIZES.flatMap((size) => [size, size.toReversed()])) {
        await page.setViewportSize({ width, height });
        await page.evaluate("new Promise(requestAnimationFrame)");
        const where = `${machine} at ${width}x${height}`;
        const [screens, controls] = [
          await boxesOf(page, "canvas"),
          await boxesOf(page, "#pad kbd, header :is(button, input)"),
        ];
        const all = [...screens, ...controls];
        assert.equal(await page.evaluate("document.documentElement.scrollWidth"), width, where);
        assert.equal(screens.length, machine.length);
        for (const screen of screens) assert.ok(screen.width >= 128, `${where}: a screen is ${screen.width} wide`);
        for (const box of controls) assert.ok(Math.min(box.width, box.height) >= THUMB, `${where}: ${box.name}`);
        for (const box of all) {
          assert.ok(
            box.left >= 0 && box.top >= 0 && box.right <= width && box.bottom <= height,
            `${where}: ${box.name}`,
          );
          assert.equal(
            all.find((other) => other !== box && overlap(box, other))?.name,
            undefined,
            `${where}: ${box.name}`,
          );
        }
      }
    }
  },
  PHONE,
);

pageTest(
  "a thumb slides from key to key, and another finger can step meanwhile",
  async (page) => {
    await page.goto(await exported("hello", { machine: ["vga"] }));
    await untilFrame(page, 1);
    await pause(page);
    const devtools = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    const fingerOn = async (id, selector) => {
      const [{ x, y, width, height }] = await boxesOf(page, selector);
      return { id, x: x + width / 2, y: y + height / 2 };
    };
    const [up, upLeft, left, use] = [1, 1 | 4, 4, 16];
    const stepper = await fingerOn(1, "[data-action=step]");
    for (const [type, key, held] of [
      ["touchStart", "up", up],
      ["touchMove", "up left", upLeft],
      ["touchMove", "left", left],
    ]) {
      const [thumb, frame] = [await fingerOn(0, `#pad [data-key="${key}"]`), await frameOf(page)];
      await touch(type, thumb);
      await touch("touchStart", thumb, stepper);
      await touch("touchEnd", stepper);
      await untilFrame(page, frame + 1);
      assert.deepEqual([await frameOf(page), await probe(page, "held")], [frame + 1, held]);
    }
    await touch("touchEnd");
    await step(page);
    assert.equal(await probe(page, "held"), 0);

    await page.tap("#pad [data-key=use]");
    await step(page);
    assert.equal(await probe(page, "held"), use, "a tap is held for the next frame");
  },
  { ...PHONE, deviceScaleFactor: 3 },
);

pageTest(
  "the title and every control fit a desktop window of any width",
  async (page) => {
    await page.goto(await exported(program, { input }));
    await untilFrame(page, 1);
    for (const width of [770, 1000, 1210]) {
      await page.setViewportSize({ width, height: 700 });
      for (const box of await boxesOf(page, "h1, header button")) {
        assert.ok(box.width > 40 && box.right <= width, `at ${width}: ${box.name}`);
      }
    }
  },
  PAINTED,
);

test.run();
