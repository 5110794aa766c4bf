import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Flip, InputError } from "retrocast/pack";
import { test } from "uvu";
import { pngOf, scratch } from "../../support.ts";
import { ART, BLACK, chartColour, fuzzLevel, levelFile, open, pack, WHITE } from "./support.ts";

const GRID = ["######", "#.D.P#", "#.#..#", "######"];
const IMAGES = {
  "#": "red.png",
  D: "yellow.png",
  P: "cyan.png",
  ".": "green.png",
  c: "blue.png",
  o: "white.png",
  x: "chart.png",
};
const gidOf = (character) => Object.keys(IMAGES).indexOf(character) + 1;
const properties = (values) =>
  Object.entries(values).map(([name, value]) => ({
    name,
    value,
    type: { boolean: "bool", number: "float" }[typeof value] ?? "string",
  }));

const PLAYER = { id: 1, type: "player", x: 24, y: 24, point: true };
const CLASSES = { "#": { type: "wall" }, D: { type: "door" }, P: { type: "pushwall" } };

function layer(name, gidAt) {
  return { type: "tilelayer", name, width: 6, height: 4, data: [...GRID.join("")].map(gidAt) };
}

const LAYERS = [
  layer("Floors", () => gidOf(".")),
  layer("Tile Layer 1", (cell) => (cell === "." ? 0 : gidOf(cell))),
  layer("ceiling", () => gidOf("c")),
];

function mapFile({ marks = CLASSES, layers = LAYERS, objects = [PLAYER], ...more } = {}) {
  const tiles = Object.entries(IMAGES).map(([character, image], id) => ({ id, image, ...marks[character] }));
  const map = {
    type: "map",
    orientation: "orthogonal",
    width: 6,
    height: 4,
    tilewidth: 16,
    tileheight: 16,
    tilesets: [{ firstgid: 1, name: "art", tilewidth: 16, tileheight: 16, columns: 0, tilecount: tiles.length, tiles }],
    layers: [...layers, { type: "objectgroup", name: "things", objects }],
    ...more,
  };
  return join(scratch({ ...ART, "map.json": JSON.stringify(map, null, 1) }), "map.json");
}

test("classes, properties and layers all give the level that JSON does", () => {
  const expected = pack(levelFile(GRID));
  assert.deepEqual(pack(mapFile()), expected);

  const marks = {
    "#": { properties: properties({ Wall: true, author: "me" }) },
    D: { properties: properties({ door: "YELLOW.png" }) },
    P: { class: "PushWall" },
    ".": { properties: properties({ floor: "true", ceiling: "blue.png" }) },
  };
  assert.deepEqual(pack(mapFile({ marks, layers: [layer("map", gidOf)] })), expected);
});

test("an infinite map may lie before the origin", () => {
  const layers = LAYERS.map(({ data, width, height, ...rest }) => ({
    ...rest,
    chunks: [{ x: -16, y: -2, width, height, data }],
  }));
  const objects = [{ ...PLAYER, x: 24 - 256, y: 24 - 32 }];
  assert.deepEqual(pack(mapFile({ infinite: true, layers, objects })), pack(levelFile(GRID)));
});

test("objects give sprites, areas, locks and the player's angle", () => {
  const objects = [
    { ...PLAYER, rotation: 90 },
    { id: 2, gid: gidOf("o"), x: 16, y: 48, width: 16, height: 16, properties: properties({ key: "gold", size: 0.5 }) },
    { id: 3, type: "ice", x: 48, y: 32, width: 32, height: 16 },
    { id: 4, point: true, x: 40, y: 20, properties: properties({ lock: "gold" }) },
  ];
  const legend = {
    L: { door: "yellow.png", lock: "gold" },
    i: { surface: "ice" },
    k: { sprite: "white.png", key: "gold", size: 0.5 },
  };
  const expected = levelFile(["######", "#.L.P#", "#k#ii#", "######"], [1.5, 1.5, 90], { legend, statusBar: true });
  assert.deepEqual(pack(mapFile({ objects, properties: properties({ statusBar: true }) })), pack(expected));
});

test("a flipped tile gives a flipped wall", () => {
  const layers = [layer("walls", (cell) => (cell === "." ? 0 : (gidOf("x") | Flip.horizontal) >>> 0))];
  const [red, green] = open(mapFile({ layers })).draw().colour(120, 110);
  const [expectedRed, expectedGreen] = chartColour(4, 4, 0);
  assert.ok(Math.abs(red - expectedRed) < 5 && Math.abs(green - expectedGreen) < 5);
});

test("a numbered layer has its role, and a tile that names only a ceiling is its own floor", () => {
  const marks = { ...CLASSES, "#": {}, ".": { properties: properties({ ceiling: "blue.png" }) } };
  assert.deepEqual(pack(mapFile({ marks, layers: [layer("Walls 2", gidOf)] })), pack(levelFile(GRID)));
});

test("LCD art flips with its tile, and can be named for a jamb", () => {
  const marks = {
    x: { type: "wall", properties: properties({ lcd: "left.png" }) },
    D: { type: "door", properties: properties({ jamb: "white.png", lcdJamb: "black.png" }) },
  };
  const layers = [layer("map", (cell) => ("#P".includes(cell) ? (gidOf("x") | Flip.horizontal) >>> 0 : gidOf(cell)))];
  const file = mapFile({ marks, layers });
  writeFileSync(
    join(file, "../left.png"),
    pngOf(2, 1, (x) => (x === 0 ? BLACK : WHITE)),
  );
  const { level, art } = pack(file, "ti83");
  const columnsOf = (texture) => [...art.walls[2].subarray(8 * texture, 8 * texture + 8)];
  assert.deepEqual(columnsOf(0), [0, 0, 0, 0, 255, 255, 255, 255]);
  assert.deepEqual(columnsOf(Math.min(...level.kinds.jamb)), Array(8).fill(255));
});

test("a bad map is refused with its place and cause", () => {
  const area = (more) => ({ objects: [PLAYER, { id: 2, x: 16, y: 16, width: 16, height: 16, ...more }] });
  const cases = [
    [{ objects: [] }, /the map has no player/],
    [{ objects: [PLAYER, PLAYER] }, /map\.json:\d+.*a second player/],
    [{ objects: [{ ...PLAYER, x: 3 }] }, /the player starts in a wall/],
    [{ marks: {} }, /not enclosed: .* cell \d,\d/],
    [{ marks: { "#": { type: "wal" } } }, /map\.json:\d+.*unknown class "wal"; did you mean "wall"/],
    [area({ properties: properties({ surfce: "ice" }) }), /unknown property "surfce"; did you mean "surface"/],
    [area({ properties: properties({ surface: "lava" }) }), /unknown surface "lava"/],
    [area({ properties: properties({ lock: "gold" }) }), /"lock" needs a "door"/],
    [{ layers: [layer("celing", gidOf)] }, /unknown layer "celing"; did you mean "ceiling"/],
    [area({ type: "wall" }), /this wall has no picture/],
    [area({ type: "treasure" }), /"treasure" needs a "sprite"/],
    [area({ type: "ice", rotation: 30 }), /upright rectangle/],
  ];
  for (const [changes, message] of cases) {
    assert.throws(
      () => pack(mapFile(changes)),
      (error) => error instanceof InputError && message.test(error.message),
      message,
    );
  }
});

test("a vast map is refused before its layers are read, and a small level on a wide map loads", () => {
  const layers = [{ type: "tilelayer", name: "walls", encoding: "base64", data: "not base64" }];
  assert.throws(
    () => pack(mapFile({ width: 4096, height: 2000, layers })),
    /the 4096x2000 map has 4096 cells on a side; the limit is 256/,
  );
  assert.deepEqual(pack(mapFile({ width: 300, height: 300 })).level, pack(mapFile()).level);
});

test("a damaged map loads and runs, or is refused", () => {
  const file = mapFile({ objects: [PLAYER, { id: 2, gid: 6, x: 16, y: 48, width: 16, height: 16, type: "solid" }] });
  fuzzLevel(file, JSON.stringify(JSON.parse(readFileSync(file, "utf8"))));
});

test.run();
