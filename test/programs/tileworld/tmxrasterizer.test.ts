// The fixed camera's pictures against those of Tiled's own rasterizer.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import { hash } from "../../../scripts/art/random.ts";
import { remember } from "../../../src/common/memo.ts";
import { testWith } from "../../outside-programs.ts";
import { pngOf, readPng, scratch } from "../../support.ts";
import { load, loadWhole, mapFile, objectLayer, tileLayer } from "./maps.ts";

const EXAMPLES = "/usr/share/doc/tiled/examples";
const rasterize = (...args) =>
  spawnSync("tmxrasterizer", args, { env: { ...process.env, QT_QPA_PLATFORM: "minimal" }, encoding: "utf8" });
const check = testWith("tmxrasterizer");

/** Tiled's picture, over black. A PPM is far quicker to write and read than a PNG, but has no half-clear pixels. */
function tiledPicture(level, flags, hasAlpha) {
  const file = join(scratch(), hasAlpha ? "tiled.png" : "tiled.ppm");
  const { status, stderr } = rasterize(...flags, level, file);
  assert.equal(status, 0, stderr);
  if (hasAlpha) {
    const { width, height, data } = readPng(file);
    const rgb = new Uint8Array(3 * width * height);
    for (let at = 0, from = 0; at < rgb.length; from++) {
      if (from % 4 < 3) rgb[at++] = Math.round((data[from] * data[from | 3]) / 255);
    }
    return { width, height, rgb };
  }
  const ppm = readFileSync(file);
  const [header, width, height] = /^P6\s(\d+)\s(\d+)\s255\s/.exec(ppm.toString("latin1", 0, 32));
  return { width: Number(width), height: Number(height), rgb: ppm.subarray(header.length) };
}

const programs = new Map();

/**
 * `origin` is the map pixel at the top left of Tiled's picture. With `exact`, every channel has the same 6 bits; with
 * `rounded`, blends may be a level off; with `near`, the mean error is under 4 of 255. `isWhole` loads the map as a
 * user does.
 */
async function expectMatch(
  level,
  closeness,
  cameras,
  { origin = [0, 0], flags = [], frames = 1, isWhole = false } = {},
) {
  const { width, height, rgb } = tiledPicture(level, flags, closeness !== "exact");
  const program = await (isWhole ? loadWhole(level) : remember(programs, level, () => load(level)));
  for (const [left, top] of cameras) {
    const pc = program.boot("vga", { settings: { camera: `${left},${top}` } });
    pc.step(frames);
    const { pixels, palette } = pc.picture();
    let [sum, worst, where] = [0, 0, ""];
    for (let pixel = 0; pixel < 64_000; pixel++) {
      const x = left - origin[0] + (pixel % 320);
      const y = top - origin[1] + Math.floor(pixel / 320);
      const isInside = x >= 0 && x < width && y >= 0 && y < height;
      for (let channel = 0; channel < 3; channel++) {
        const ours = palette[pixels[pixel] * 3 + channel];
        const theirs = isInside ? rgb[(y * width + x) * 3 + channel] : 0;
        const levels = Math.abs((ours >> 2) - (theirs >> 2));
        sum += Math.abs(ours - theirs);
        if (levels > worst) [worst, where] = [levels, `${x},${y}`];
      }
    }
    const report = `camera ${left},${top}: mean error ${sum / 192_000}, worst ${worst} levels at ${where}`;
    assert.ok(sum / 192_000 < 4 && worst <= { exact: 0, rounded: 1, near: 63 }[closeness], report);
  }
}

const INKS = Array.from({ length: 7 }, (_, ink) => [0, 1, 2].map((channel) => Math.floor(hash(ink, channel) * 256)));
/** Lopsided, so that every flip shows. Pixels take their alpha from `alphas`. */
const art = (width, height, alphas = [255], seed = 0) =>
  pngOf(width, height, (x, y) => [
    ...INKS[Math.floor(hash(x >> 1, Math.floor(y / 3), seed) * INKS.length)],
    alphas[Math.floor(hash(x >> 2, y >> 1, seed + 1) * alphas.length)],
  ]);
const sheet = (firstgid, name, tilewidth, tileheight, extra = {}) => ({
  firstgid,
  name,
  image: `${name}.png`,
  tilewidth,
  tileheight,
  ...extra,
});
const ART = {
  "solid.png": art(64, 32),
  "holed.png": art(64, 32, [255, 0], 2),
  "misty.png": art(64, 32, [255, 0, 128], 4),
  "tall.png": art(80, 56, [255, 255, 0], 6),
  "small.png": art(20, 7, [255], 8),
};
const TILESETS = [
  sheet(1, "solid", 16, 16),
  sheet(11, "holed", 16, 16),
  sheet(21, "misty", 16, 16),
  sheet(31, "tall", 40, 56, { tileoffset: { x: -11, y: 5 } }),
  sheet(41, "small", 10, 7, { tileoffset: { x: 3, y: -2 } }),
];
/** A layer of random tiles and flips, on a share of its cells. */
const scatter = (first, count, share, extra = {}, seed = first) =>
  tileLayer(
    50,
    40,
    (x, y) =>
      hash(x, y, seed) < share
        ? first + Math.floor(hash(x, y, seed + 1) * count) + Math.floor(hash(x, y, 2) * 8) * 2 ** 29
        : 0,
    extra,
  );
const world = (layers, extra = {}, files = {}) =>
  mapFile({ width: 50, height: 40, tilesets: TILESETS, layers, ...extra }, { ...ART, ...files });
/** By default Tiled blurs a flipped tile that lies between pixels. The engine keeps it sharp. */
const CRISP = ["--no-smoothing"];
const CAMERAS = [
  [0, 0],
  [213, 177],
  [600, 520],
  [-45, -30],
];

for (const renderorder of ["right-down", "right-up", "left-down", "left-up"]) {
  check(`flipped, oversize, undersize and offset tiles, drawn ${renderorder}`, async () => {
    const layers = [scatter(1, 8, 0.9), scatter(31, 2, 0.3), scatter(11, 8, 0.3), scatter(41, 2, 0.3)];
    await expectMatch(world(layers, { renderorder, backgroundcolor: "#336699" }), "exact", CAMERAS);
  });
}

check("groups, hidden layers and layer offsets", async () => {
  const inner = [scatter(11, 8, 0.5, { offsetx: 5.6, offsety: -70 }), scatter(31, 2, 1, { visible: false })];
  const layers = [
    scatter(1, 8, 1, { offsetx: -19, offsety: 3 }),
    { type: "group", name: "shown", offsetx: 100, offsety: 8, layers: inner },
    { type: "group", name: "hidden", visible: false, layers: [scatter(41, 2, 1)] },
  ];
  await expectMatch(world(layers), "exact", [...CAMERAS, [-19, -62]], { origin: [-19, -62], flags: CRISP });
});

check("opacity and half-clear pixels blend", async () => {
  await expectMatch(world([scatter(1, 8, 1), scatter(11, 8, 0.7, { opacity: 0.6 })]), "exact", CAMERAS);
  await expectMatch(world([scatter(1, 8, 1), scatter(21, 8, 0.7)]), "exact", CAMERAS);
  await expectMatch(world([scatter(1, 8, 0.9), scatter(21, 8, 0.7, { opacity: 0.6 })]), "rounded", CAMERAS);
});

check("tints multiply, through groups too", async () => {
  const tinted = {
    type: "group",
    name: "dusk",
    tintcolor: "#ffc080",
    layers: [scatter(21, 8, 0.7, { tintcolor: "#c080ffff" })],
  };
  await expectMatch(world([scatter(1, 8, 1, { tintcolor: "#8090ff" }), tinted]), "rounded", CAMERAS);
});

check("blends upon blends, in more colours than the DAC has", async () => {
  const layers = [scatter(1, 8, 1), scatter(21, 8, 1, { opacity: 0.3 }), scatter(31, 2, 0.1, { opacity: 0.5 })];
  await expectMatch(world(layers), "near", CAMERAS);
});

check("a map may use all 256 colours", async () => {
  const files = { "rainbow.png": pngOf(256, 256, (x, y) => [x & 0xf0, y & 0xf0, 200]) };
  const layers = [tileLayer(50, 40, (x, y) => 1 + ((x + y * 20) % 256))];
  await expectMatch(world(layers, { tilesets: [sheet(1, "rainbow", 16, 16)] }, files), "exact", CAMERAS.slice(0, 2));
});

check("a view whose colours fit is exact in a world of thousands, and one of many more is near", async () => {
  const tilesets = [sheet(1, "colours", 16, 16)];
  const layers = [tileLayer(50, 40, (x, y) => 1 + x + y * 50)];
  const painted = (colourAt) => world(layers, { tilesets }, { "colours.png": pngOf(800, 640, colourAt) });
  const flat = (x, y) =>
    [0, 1, 2].map((channel) => Math.floor(hash(Math.floor(x / 18), Math.floor(y / 18), channel) * 256));
  await expectMatch(painted(flat), "exact", CAMERAS);
  await expectMatch(
    painted((x, y) => [(x >> 1) & 255, y & 255, 128 + 100 * Math.sin((x + y) / 200)]),
    "near",
    CAMERAS,
  );
});

check("image layers", async () => {
  const picture = (image, extra) => ({ type: "imagelayer", name: image, image, ...extra });
  const layers = [
    picture("small.png", { offsetx: 7 }),
    scatter(11, 8, 0.3),
    picture("poster.png", { offsetx: 90, offsety: 50 }),
    picture("tall.png", { offsety: 190, opacity: 0 }),
  ];
  await expectMatch(world(layers, {}, { "poster.png": art(701, 333, [255, 0]) }), "exact", CAMERAS);
});

for (const draworder of ["topdown", "index"]) {
  check(`tile objects in ${draworder} order, items among them`, async () => {
    const objects = Array.from({ length: 400 }, (_, index) => ({
      gid: (index % 2 ? 31 : 12) + (index % 4) * 2 ** 30,
      ...(index % 2 ? { width: 40, height: 56 } : { width: 16, height: 16 }),
      type: index % 5 === 0 ? "item" : "",
      x: 20 + hash(index, 1) * 750,
      y: 20 + hash(index, 2) * 600,
      rotation: index % 7 === 0 && index % 5 ? 90 * (index % 4) : 0,
      visible: index % 11 > 0,
    })).map((object) => (object.rotation ? { ...object, x: Math.round(object.x), y: Math.round(object.y) } : object));
    await expectMatch(
      world([scatter(1, 8, 1), objectLayer(objects, { draworder }), scatter(41, 2, 0.5)]),
      "exact",
      CAMERAS,
      { flags: CRISP },
    );
  });
}

check("scaled and turned tile objects", async () => {
  const objects = [
    { gid: 31, x: 30, y: 180, width: 130, height: 170 },
    { gid: 2 ** 31 + 32, x: 200, y: 150, width: 60, height: 84, rotation: 30 },
    { gid: 2, x: 300.4, y: 400.7, width: 700, height: 190.5 },
  ];
  await expectMatch(world([objectLayer(objects)]), "near", CAMERAS);
});

check("an infinite map keeps Tiled's coordinates", async () => {
  const chunk = (x, y) => ({ x, y, width: 16, height: 16, data: scatter(1, 8, 0.9, {}, x).data.slice(0, 256) });
  const layers = [{ type: "tilelayer", name: "far", width: 64, height: 32, chunks: [chunk(-32, -16), chunk(16, 0)] }];
  const cameras = [
    [-512, -256],
    [-400, -100],
    [200, 30],
  ];
  await expectMatch(world(layers, { infinite: true }), "exact", cameras, { origin: [-512, -256] });
});

check("cells that are oblong, tiny or huge, and tiles far larger than they", async () => {
  const files = { "giant.png": art(800, 330, [255, 0, 0]) };
  const tilesets = [...TILESETS, sheet(51, "giant", 400, 330)];
  for (const [tilewidth, tileheight] of [
    [24, 10],
    [5, 5],
    [200, 170],
  ]) {
    const layers = [scatter(1, 8, 1), scatter(51, 2, 0.01), scatter(31, 2, 0.05)];
    await expectMatch(world(layers, { tilewidth, tileheight, tilesets }, files), "exact", CAMERAS);
  }
});

check("animations start on their first frame and keep Tiled's time", async () => {
  const animation = [3, 0, 5].map((tileid) => ({ tileid, duration: 120 + tileid * 10 }));
  const tilesets = [sheet(1, "solid", 16, 16, { tiles: [{ id: 0, animation }] })];
  // Under a veil, the view has a palette of its own.
  for (const veils of [[], [scatter(3, 2, 0.5, { opacity: 0.5 })]]) {
    const level = world([scatter(1, 2, 1), ...veils], { tilesets });
    for (const ticks of [0, 7, 14, 35]) {
      const flags = ["--advance-animations", String((ticks * 1000) / 35)];
      await expectMatch(level, "exact", [[0, 0]], { flags, frames: ticks + 1 });
    }
  }
});

check("Millbrook", async () => {
  await expectMatch(
    "roms/tileworld/millbrook.tmx",
    "exact",
    [
      [0, 0],
      [384, 0],
      [100, 312],
    ],
    { isWhole: true },
  );
});

testWith("tmxrasterizer", `${EXAMPLES}/desert.tmx`)("Tiled's example maps", async () => {
  await expectMatch(`${EXAMPLES}/perspective_walls.tmx`, "exact", CAMERAS);
  await expectMatch(`${EXAMPLES}/desert.tmx`, "exact", [
    [0, 0],
    [600, 520],
  ]);
  for (const name of ["desert", "sewers"]) await expectMatch(`${EXAMPLES}/${name}.tmx`, "near", CAMERAS);
  await expectMatch(`${EXAMPLES}/rpg/island.tmx`, "exact", CAMERAS, { flags: ["--hide-layer", "Objects"] });
});

test.run();
