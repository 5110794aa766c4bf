import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { Files, readImage, readImageSize } from "retrocast/pack";
import { test } from "uvu";
import { assertNear, refusalOf, scratch } from "../support.ts";

const FOLDER = "test/fixtures/images";
const [WIDTH, HEIGHT] = [13, 6];
const CLEAR = [0, 0, 0, 0];
const [RED, GREEN, BLUE, YELLOW] = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 255, 255],
  [255, 255, 0, 255],
];
const grey = (level, alpha = 255) => [level, level, level, alpha];
const QUARTERS = {
  colour: [RED, GREEN, BLUE, YELLOW],
  clear: [RED, CLEAR, BLUE, YELLOW],
  grey: [0, 80, 160, 240].map((level) => grey(level)),
  "two-colour": [RED, GREEN, RED, GREEN],
  mono: [0, 255, 0, 255].map((level) => grey(level)),
};
const quarterAt = (x, y) => Number(x >= 5) + 2 * Number(y >= 2);

const fixture = (name) => readFileSync(join(FOLDER, name));
const saved = (bytes) => join(scratch({ image: bytes }), "image");
const read = (bytes) => readImage(new Files(), saved(bytes));

function assertShows(name, bytes, colourAt, [width, height] = [WIDTH, HEIGHT]) {
  assert.deepEqual(readImageSize(new Files(), saved(bytes)), { width, height }, name);
  const image = read(bytes);
  assert.deepEqual([image.width, image.height], [width, height], name);
  for (let at = 0; at < width * height; at++) {
    const found = image.rgba[4 * at + 3] ? [...image.rgba.subarray(4 * at, 4 * at + 4)] : CLEAR;
    const wanted = colourAt(at % width, Math.floor(at / width));
    const tolerance = name.endsWith(".jpg") ? 8 : 0;
    const isNear = wanted.every((value, part) => Math.abs(found[part] - value) <= tolerance);
    assert.ok(isNear, `${name}: pixel ${at} is ${found}, not ${wanted}`);
  }
}

test("every depth, packing, origin and kind of transparency gives the same picture", () => {
  for (const [kind, colours] of Object.entries(QUARTERS)) {
    for (const name of readdirSync(join(FOLDER, kind))) {
      assertShows(`${kind}/${name}`, fixture(`${kind}/${name}`), (x, y) => colours[quarterAt(x, y)]);
    }
  }
  const greys = QUARTERS.grey.with(1, CLEAR);
  assertShows("grey and alpha", fixture("grey-and-alpha.tga"), (x, y) => greys[quarterAt(x, y)]);
});

test("a GIF's frame lies where it says, on a clear canvas", () => {
  assertShows("GIF", fixture("small-frame.gif"), (x, y) => (quarterAt(x, y) === 3 ? YELLOW : CLEAR));
});

test("a PCX's 256 colours are found, whatever lies before or after them", () => {
  const whole = fixture("colour/8-bit.pcx");
  const [pixels, mark, palette] = [whole.subarray(0, -769), [12], whole.subarray(-768)];
  // In this one, the byte 769 from the end of a file with 100 bytes of padding looks like the mark.
  const misleading = palette.with(99, 12);
  const layouts = {
    "stray bytes": [pixels, [0, 0, 7], mark, palette],
    "a stray row of colour 12": [pixels, [12, 12, 0xc5, 12], mark, Buffer.from(palette).fill(1, 767)],
    padding: [pixels, mark, misleading, Buffer.alloc(100, 0x1a)],
    both: [pixels, [0], mark, palette, Buffer.alloc(100)],
    "no mark": [pixels, palette],
  };
  for (const [name, parts] of Object.entries(layouts)) {
    const bytes = Buffer.concat(parts.map((part) => Buffer.from(part)));
    assertShows(name, bytes, (x, y) => QUARTERS.colour[quarterAt(x, y)]);
  }
  for (const bytes of [pixels, whole.subarray(0, -100)])
    assert.throws(() => read(bytes), /PCX: its palette is missing/);
});

test("a 16-colour PCX with no palette has the EGA's", () => {
  const colours = [grey(0), [0, 0, 170, 255], [0, 170, 0, 255], [0, 170, 170, 255]];
  assertShows("EGA", fixture("colour/4-planes.pcx").fill(0, 16, 64), (x, y) => colours[quarterAt(x, y)]);
});

test("a JPEG may have stray bytes before its first segment", () => {
  const whole = fixture("colour/plain.jpg");
  const padded = Buffer.concat([whole.subarray(0, 2), Buffer.alloc(3), whole.subarray(2)]);
  assertShows("padded.jpg", padded, (x, y) => QUARTERS.colour[quarterAt(x, y)]);
});

test("a JPEG whose channels are red, green and blue is not taken for YCbCr", () => {
  assertNear([...read(fixture("rgb-coded.jpg")).rgba.subarray(0, 3)], [200, 40, 40], 3);
});

test("a JPEG is turned as each EXIF orientation says", () => {
  const [right, bottom] = [WIDTH - 1, HEIGHT - 1];
  // The stored pixel that shows at x, y, for orientations 1 to 8.
  const sources = [
    (x, y) => [x, y],
    (x, y) => [right - x, y],
    (x, y) => [right - x, bottom - y],
    (x, y) => [x, bottom - y],
    (x, y) => [y, x],
    (x, y) => [y, bottom - x],
    (x, y) => [right - y, bottom - x],
    (x, y) => [right - y, x],
  ];
  for (const [index, source] of sources.entries()) {
    const exif = `ffd8ffe100224578696600004d4d002a0000000800010112000300000001000${index + 1}000000000000`;
    const turned = Buffer.concat([Buffer.from(exif, "hex"), fixture("colour/plain.jpg").subarray(2)]);
    const colourAt = (x, y) => QUARTERS.colour[quarterAt(...source(x, y))];
    assertShows(`${index + 1}.jpg`, turned, colourAt, index < 4 ? [WIDTH, HEIGHT] : [HEIGHT, WIDTH]);
  }
});

test("a file that is cut short, or claims a huge size, is refused", () => {
  for (const name of ["24-bit.tga", "top-down.bmp", "24-bit.pcx", "plain.gif", "plain.jpg"]) {
    assert.throws(() => read(fixture(`colour/${name}`).subarray(0, -20)), /image: damaged [A-Z]+: [a-z ]+$/, name);
  }
  assert.throws(() => read(fixture("colour/24-bit.tga").fill(0xee, 12, 16)), /61166 pixels on a side; the limit/);
  assert.throws(() => read(fixture("colour/plain.gif").fill(0xee, 6, 10)), /61166 pixels on a side; the limit/);
});

test("a JPEG that is damaged or cut anywhere loads whole, or is refused", () => {
  const sample = fixture("colour/plain.jpg");
  const property = fc.property(fc.nat(sample.length - 1), fc.nat(255), fc.boolean(), (at, byte, isCut) => {
    refusalOf(() => {
      const { width, height, rgba } = read(isCut ? sample.subarray(0, at) : Uint8Array.from(sample).with(at, byte));
      assert.equal(rgba.length, 4 * width * height);
    });
  });
  fc.assert(property, { seed: 2, numRuns: 200 });
});

test("a file with any byte changed is refused, or loads at the size that its header gives", () => {
  const samples = readdirSync(join(FOLDER, "colour")).map((name) => fixture(`colour/${name}`));
  const outcomes = { loaded: 0, refused: 0 };
  const property = fc.property(fc.constantFrom(...samples), fc.nat(), fc.nat(255), (sample, at, byte) => {
    const file = saved(Uint8Array.from(sample).with(at % sample.length, byte));
    const refusal = refusalOf(() => {
      const { rgba, ...size } = readImage(new Files(), file);
      assert.deepEqual(size, readImageSize(new Files(), file));
      assert.equal(rgba.length, 4 * size.width * size.height);
    });
    outcomes[refusal ? "refused" : "loaded"]++;
  });
  fc.assert(property, { seed: 2, numRuns: 200 });
  assert.ok(outcomes.loaded > 100 && outcomes.refused > 10, JSON.stringify(outcomes));
});

test.run();
