import assert from "node:assert/strict";
import { test } from "uvu";
import { biosPalette } from "../../machines/vga/bios-palette.ts";
import { packSprites } from "../../src/art/sprites.ts";

const COLOURS = {
  " ": [9, 9, 9, 127],
  k: [0, 0, 0, 255],
  w: [255, 255, 255, 255],
  r: [200, 40, 0, 255],
  y: [255, 240, 80, 128],
};

function imageOf(...rows) {
  const rgba = Uint8Array.from([...rows.join("")].flatMap((char) => COLOURS[char]));
  return { width: rows[0].length, height: rows.length, rgba };
}

/** What the LCD shows: # for dark, . for light and a space for clear. */
function onLcd(...rows) {
  const { width, pixels, mask } = packSprites("ti83", { art: imageOf(...rows) }).art;
  const bit = (bytes, x, y) => (bytes[y * Math.ceil(width / 8) + (x >> 3)] >> (7 - (x & 7))) & 1;
  return rows.map((row, y) =>
    [...row].map((_, x) => (mask && !bit(mask, x, y) ? " " : ".#"[bit(pixels, x, y)])).join(""),
  );
}

test("colour sprites share a palette after the BIOS's 16, and opaque black is not clear", () => {
  const { palette, one, two } = packSprites("vga", { one: imageOf("kr "), two: imageOf("r", "y") });
  assert.deepEqual(palette.slice(0, 48), biosPalette().slice(0, 48));
  assert.deepEqual([...palette.slice(48)], [0, 0, 0, 50, 10, 0, 63, 60, 20]);
  assert.deepEqual(one, { width: 3, height: 1, pixels: Uint8Array.of(16, 17, 0) });
  assert.deepEqual(two, { width: 1, height: 2, pixels: Uint8Array.of(17, 18) });
});

test("art with too many colours is matched closely within the other 240 entries", () => {
  const rgba = new Uint8Array(64 * 64 * 4).map((_, at) => [at & 252, (at >> 8) * 4, 90, 255][at & 3]);
  const { palette, art } = packSprites("console", { art: { width: 64, height: 64, rgba } });
  assert.ok(palette.length <= 768);
  for (const [pixel, index] of art.pixels.entries()) {
    assert.ok(index >= 16);
    for (const channel of [0, 1, 2])
      assert.ok(Math.abs(palette[index * 3 + channel] - rgba[pixel * 4 + channel] / 4) <= 5);
  }
});

test("the LCD keeps black and white art as drawn, past a byte's width", () => {
  assert.deepEqual(onLcd("kw wk wwwk", "w kkkkkk w"), ["#. .# ...#", ". ###### ."]);
});

test("the LCD inks a cut-out's darker tones and its outline", () => {
  assert.deepEqual(onLcd(" yyyyy", "yyyryy", "yyyyyy", "yyyyyy"), [" #####", "#..#.#", "#....#", "######"]);
});

test("a cut-out of one tone is a silhouette, even in white", () => {
  assert.deepEqual(onLcd(" w ", "www", " w "), [" # ", "###", " # "]);
});

test("a solid image has no outline, mask or palette on the LCD", () => {
  assert.deepEqual(onLcd("yry", "yyy"), [".#.", "..."]);
  assert.deepEqual([onLcd("yy"), onLcd("ww")], [["##"], [".."]]);
  assert.deepEqual(packSprites("ti83", { art: imageOf("kw") }), {
    palette: new Uint8Array(0),
    art: { width: 2, height: 1, pixels: Uint8Array.of(0x80) },
  });
});

test("a wholly clear image draws nothing", () => {
  assert.deepEqual(onLcd("  "), ["  "]);
  assert.deepEqual([...packSprites("vga", { art: imageOf("  ") }).art.pixels], [0, 0]);
});

test("the name palette is refused", () => {
  assert.throws(() => packSprites("vga", { palette: imageOf("k") }), { name: "InputError", message: /"palette"/ });
});

test.run();
