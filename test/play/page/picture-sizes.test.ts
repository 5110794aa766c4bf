// The page follows a guest through modes of different sizes and pixel shapes.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { crc32 } from "node:zlib";
import { test } from "uvu";
import { scratch } from "../../support.ts";
import { inChromium, PAINTED } from "./chromium.ts";
import { downloads, exported } from "./support.ts";

/** Each press of a key halves the scanlines of a row: 320x100, 320x200, 320x400. */
const GUEST = `export default { machines: ["vga"], boot(m) {
  let scanlines = 4;
  m.onIrq(1, () => {
    if (m.in(0x60) < 0x80) scanlines = Math.max(1, scanlines / 2);
    m.out(0x20, 0x20);
  });
  return () => m.out16(0x3d4, 0x4009 | ((scanlines - 1) << 8));
} };`;

inChromium(test)(
  "the monitor keeps its shape in each mode, and a saved picture states its pixels'",
  async (page) => {
    await page.goto(await exported(join(scratch({ "modes.ts": GUEST }), "modes.ts")));
    for (const height of [100, 200, 400]) {
      const canvas = await page.waitForSelector(`[data-machine=vga] canvas[width="320"][height="${height}"]`);
      const box = await canvas.boundingBox();
      assert.ok(Math.abs(box.width / box.height - 4 / 3) < 0.01);

      const [file] = await downloads(page, () => page.click("[data-machine=vga] [data-action=picture]"));
      const png = readFileSync(file);
      const chunk = png.subarray(png.indexOf("pHYs"));
      assert.equal(chunk.readUInt32BE(4) / chunk.readUInt32BE(8), 240 / height);
      assert.equal(chunk.readUInt32BE(13), crc32(chunk.subarray(0, 13)));
      await page.keyboard.press("ArrowUp");
    }
  },
  PAINTED,
);

test.run();
