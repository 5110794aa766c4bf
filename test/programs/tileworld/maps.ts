// Small Tiled maps for the tests, and the engine booted on them.

import { join } from "node:path";
import { loadProgram } from "retrocast";
import { Files } from "retrocast/pack";
import tileworld from "../../../programs/tileworld/main.ts";
import pack from "../../../programs/tileworld/pack/main.ts";
import { pngOf, scratch } from "../../support.ts";
import { loadUnsandboxed } from "../../unsandboxed.ts";

export const [GRASS, WALL, WATER, WARD, BOX, FOLK] = [1, 2, 3, 4, 5, 6];
/** By gid, in colours that the DAC shows exactly. */
export const COLOURS = [
  undefined,
  [0, 130, 0],
  [130, 130, 130],
  [0, 0, 255],
  [255, 0, 255],
  [255, 255, 0],
  [0, 255, 255],
];

export const properties = (values = {}) =>
  Object.entries(values).map(([name, value]) => {
    const type = { boolean: "bool", number: "int" }[typeof value] ?? "string";
    return { name, type, value };
  });

export function tileLayer(width, height, gidAt, extra = {}) {
  const data = Array.from({ length: width * height }, (_, at) => gidAt(at % width, Math.floor(at / width)));
  return { type: "tilelayer", name: "tiles", width, height, data, ...extra };
}

export const objectLayer = (objects, extra = {}) => ({
  type: "objectgroup",
  name: "objects",
  objects: objects.map((object, index) => ({ id: index + 1, visible: true, ...object })),
  ...extra,
});

/** A tile object on a cell of a 16-pixel map. */
export function thing(type, name, x, y, values = {}) {
  const gid = type === "item" ? BOX : FOLK;
  return { type, name, gid, x: x * 16, y: y * 16 + 16, width: 16, height: 16, properties: properties(values) };
}

export const start = (x, y) => ({ type: "start", point: true, x: x * 16 + 8, y: y * 16 + 8 });

export const PLAIN_TILES = {
  firstgid: 1,
  name: "plain",
  image: "plain.png",
  tilewidth: 16,
  tileheight: 16,
  tiles: ["all", "walking", "missiles"].map((barrier, index) => ({
    id: index + 1,
    properties: properties({ barrier }),
  })),
};

const PLAIN_PNG = pngOf(96, 16, (x) => COLOURS[1 + (x >> 4)]);

/** Saves a JSON map beside plain.png and these files, and returns its path. */
export function mapFile(map, files = {}) {
  const shown = (layer) => ({ visible: true, opacity: 1, ...layer, layers: layer.layers?.map(shown) });
  const whole = {
    type: "map",
    orientation: "orthogonal",
    tilewidth: 16,
    tileheight: 16,
    tilesets: [PLAIN_TILES],
    ...map,
    layers: map.layers.map(shown),
  };
  return join(scratch({ "map.tmj": JSON.stringify(whole, null, 1), "plain.png": PLAIN_PNG, ...files }), "map.tmj");
}

/** A map typed as rows: `#` wall, `~` water, `w` ward, `@` the start, and anything else grass. */
export function planFile(rows, objects = []) {
  const [width, height] = [rows[0].length, rows.length];
  const startRow = rows.findIndex((row) => row.includes("@"));
  const layers = [
    tileLayer(width, height, (x, y) => ({ "#": WALL, "~": WATER, w: WARD })[rows[y][x]] ?? GRASS),
    objectLayer([...objects, ...(startRow < 0 ? [] : [start(rows[startRow].indexOf("@"), startRow)])]),
  ];
  return mapFile({ width, height, layers });
}

/** The ROM itself. */
export function packFor(machine, file, ramLimit = 655_360) {
  return pack({ machine, ramLimit, level: file, files: new Files() });
}

export const load = (level = undefined) => loadUnsandboxed("tileworld", tileworld, level);
/** As a user loads it. This is slower, and needed for `ram` and `cycles`. */
export const loadWhole = (level = undefined) => loadProgram("tileworld", { level });

export async function play(rows, objects = [], machine = "vga") {
  return (await load(planFile(rows, objects))).boot(machine);
}

/** Presses each button for a frame, and waits for the step that it may start. Returns the probes. */
export function press(pc, buttons) {
  for (const button of buttons.split(" ")) pc.play(`1 ${button.replace("+", " ")}`, 8);
  return pc.probes;
}
