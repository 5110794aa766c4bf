// The observatory: a terrace among mountains at dusk, an orrery over a pool, and a hall whose door opens by itself.

type Entry = Record<string, unknown>;
type Triple = [number, number, number];

const bothSides = (make: (side: number) => Entry | Entry[]): Entry[] => [-1, 1].flatMap(make);
const mesh = (name: string, position: Triple, rest: Entry = {}): Entry => ({
  type: "mesh",
  file: `art/${name}.obj`,
  position,
  ...rest,
});
const box = (position: Triple, size: Triple, rest: Entry): Entry => ({ type: "box", position, size, ...rest });
const lamp = (position: Triple, color: string, range: number, rest: Entry = {}): Entry => ({
  type: "lamp",
  position,
  color,
  range,
  ...rest,
});
const FLAT = [-90, 0, 0];
const FACET = "art/facet.png";

/** A box whose texture is `tile` units wide on every face. */
function tiled(name: string, tile: number, position: Triple, size: Triple): Entry {
  const [x, y, z] = size.map((side) => side / tile);
  const faces = { left: { repeat: [z, y] }, right: { repeat: [z, y] }, top: { repeat: [x, z] } };
  return box(position, size, { texture: `art/${name}.png`, repeat: [x, y], faces });
}

const wall = (position: Triple, size: Triple): Entry => tiled("ashlar", 2, position, size);

function beam(position: Triple, size: Triple): Entry {
  const band = (length: number): Entry => ({ texture: "art/frieze.png", repeat: [Math.round(length / size[1]), 1] });
  const faces = { front: band(size[0]), back: band(size[0]), left: band(size[2]), right: band(size[2]) };
  return box(position, size, { color: "#e8dcc8", faces });
}

/** The landscape is a model 200 units under the terrace. */
const sky = [
  box([0, 10, 0], [60, 30, 60], { name: "sky", sky: true }),
  { type: "skyCamera", position: [0, -200, 0], parallax: 0.02 },
  mesh("sky", [0, -181, 0], { scale: 40, glow: true }),
  { type: "disc", position: [0, -201.1, 0], rotation: FLAT, radius: 30, color: "#4c3060", glow: true },
  mesh("mountains", [0, -200, 0], { glow: true }),
  { type: "disc", position: [0, -195, 0], rotation: FLAT, spin: [0, 0.4, 0], radius: 36, texture: "art/clouds.png" },
  {
    type: "disc",
    position: [5, -188, -30],
    rotation: [24, -6, 14],
    radius: 5.6,
    texture: "art/planet.png",
    glow: true,
  },
];

const terrace = [
  tiled("paving", 2, [0, -0.5, 0], [18, 1, 32]),
  wall([0, 0.35, 15.75], [18, 0.7, 0.5]),
  wall([0, 0.35, -15.75], [18, 0.7, 0.5]),
  ...bothSides((side) => [
    wall([8.75 * side, 0.35, 0], [0.5, 0.7, 31]),
    ...[-4.5, -1.5, 1.5].map((z) => mesh("column", [6.5 * side, 0, z])),
    beam([6.5 * side, 3.75, -1.5], [0.8, 0.5, 7]),
    mesh("cypress", [7 * side, 0, -8.5], { rotation: [0, 70 * side, 0] }),
    mesh("cypress", [7.4 * side, 0, 13.5]),
    mesh("pedestal", [4.2 * side, 0, -4], { scale: [0.5, 1, 0.5] }),
    mesh("crystal", [4.2 * side, 1.5, -4], { scale: 0.6, color: "#ffa030", texture: FACET, spin: [0, 40, 0] }),
    lamp([4.2 * side, 1.6, -4], "#ff9838", 5),
  ]),
];

const orrery = [
  { type: "disc", position: [0, 0, 3], rotation: FLAT, radius: 3.4, texture: "art/mosaic.png" },
  { type: "disc", position: [0, 0.12, 3], rotation: FLAT, spin: [0, 5, 0], radius: 1.5, texture: "art/water.png" },
  { type: "disc", position: [0, 0, 3], rotation: FLAT, radius: 1.5, color: "#143050" },
  mesh("basin", [0, 0, 3]),
  mesh("pedestal", [0, 0, 3], { scale: [0.7, 1, 0.7] }),
  mesh("ball", [0, 2.1, 3], { scale: 0.26, color: "#fff4c0", glow: true }),
  mesh("ball", [0, 2.1, 3], { scale: 0.38, color: "#ff8020", opacity: 0.3 }),
  lamp([0, 2.1, 3], "#ffc070", 5.5),
  mesh("hoop", [0, 2.1, 3], { rotation: [0, 25, 0], spin: [0, 20, 0], scale: 1.08 }),
  mesh("hoop", [0, 2.1, 3], { rotation: [62, -20, 0], spin: [0, -35, 0], scale: 0.88 }),
  mesh("hoop", [0, 2.1, 3], { rotation: [-40, 50, 0], spin: [50, 0, 0], scale: 0.64 }),
];

const hall = [
  tiled("paving", 2, [0, 0.1, -10], [11, 0.2, 10]),
  wall([0, 4, -6.25], [10, 1.6, 0.5]),
  wall([0, 2.5, -14.25], [10, 4.6, 0.5]),
  beam([0, 5.1, -10.25], [10.6, 0.6, 9.1]),
  box([0, 4.8, -10.25], [9, 0, 7.5], { texture: "art/stars.png", repeat: [3, 2.5], glow: true }),
  box([0, 2.5, -14], [9, 4.6, 0], { texture: "art/stars.png", repeat: [3, 1.5], glow: true }),
  mesh("dome", [0, 6.95, -10.25], { scale: 3.2 }),
  { type: "disc", position: [0, 4, -5.98], radius: 0.7, texture: "art/rose.png", glow: true },
  ...bothSides((side) => [
    wall([1.75 * side, 1.7, -6.25], [1.5, 3, 0.5]),
    { type: "portal", position: [1.75 * side, 1.7, -6.25], size: [1.4, 2.9, 0.3] },
    wall([3.1 * side, 0.5, -6.25], [1.2, 0.6, 0.5]),
    box([3.1 * side, 2, -6.25], [1.2, 2.4, 0], { texture: "art/lancet.png" }),
    wall([4.35 * side, 1.7, -6.25], [1.3, 3, 0.5]),
    wall([4.75 * side, 2.5, -10.25], [0.5, 4.6, 7.5]),
    box([4.5 * side, 2.5, -10.25], [0, 4.6, 7.5], { texture: "art/stars.png", repeat: [2.5, 1.5], glow: true }),
    mesh("column", [4 * side, 0.75, -13.5], { scale: 1.3143 }),
    { type: "portal", position: [4.75 * side, 2.5, -10.25], size: [0.3, 4.5, 7.5] },
  ]),
  box([0, 1.7, -6.25], [2, 3, 0.2], { name: "door", texture: "art/door.png" }),
  { type: "portal", name: "door portal", position: [0, 1.7, -6.25], size: [1.9, 2.9, 0.1] },
  lamp([0, 2.6, -4.6], "#ffb060", 4.5),
];

const CRYSTALS = { red: "#ff3060", green: "#20e080", blue: "#3070ff" };

const treasure = [
  { type: "disc", position: [0, 0.2, -11.6], rotation: FLAT, radius: 2.6, texture: "art/mosaic.png" },
  mesh("pedestal", [0, 0.2, -11.6]),
  mesh("knot", [0, 2.1, -11.6], { name: "knot", scale: 0.85 }),
  lamp([0, 3, -8.5], "#8090c0", 6),
  ...Object.entries(CRYSTALS).flatMap(([name, color], place) => {
    const position: Triple = [1.7 * (place - 1), place === 1 ? 3.9 : 1.7, place === 1 ? -13.2 : -11.4];
    return [
      mesh("crystal", position, {
        name,
        color,
        texture: FACET,
        spin: [0, 60, 0],
        rotation: [0, 0, 12],
        visible: false,
      }),
      lamp(position, color, 4.5, { name: `${name} light`, visible: false }),
    ];
  }),
];

const triggers = [
  {
    type: "trigger",
    name: "porch",
    position: [0, 1.5, -6],
    size: [5, 3, 9],
    actions: [
      { do: "hide", target: "door portal" },
      { do: "move", target: "door", to: [0, -1.35, -6.25], seconds: 1.2 },
      { do: "shake", radius: 0.05, seconds: 1.2 },
      { do: "move", target: "door", to: [0, 1.7, -6.25], on: "leave" },
    ],
  },
  {
    type: "trigger",
    name: "door is shut",
    watch: "door",
    position: [0, 1.7, -6.25],
    size: [0.5, 0.04, 0.5],
    actions: [
      { do: "show", target: "door portal" },
      { do: "hide", target: "door portal", on: "leave" },
    ],
  },
  {
    type: "trigger",
    name: "door is down",
    watch: "door",
    once: true,
    position: [0, -1.4, -6.25],
    size: 0.5,
    actions: [
      { do: "move", target: "knot", by: [0, 0.2, 0], seconds: 2 },
      { do: "rotate", target: "knot", by: [0, 360, 120], seconds: 2.4 },
      ...Object.keys(CRYSTALS).flatMap((name, place) => [
        { do: "show", target: name, delay: (place + 1) * 0.25 },
        { do: "show", target: `${name} light`, delay: (place + 1) * 0.25 },
      ]),
    ],
  },
];

const settings = {
  camera: { position: [3.8, 1.6, 9.2], lookAt: [0.216, 2.7, -0.136], fov: 80 },
  background: "#0e1238",
  light: { from: [-3, 1.1, 0.7], color: "#c88860", ambient: "#686498" },
  player: { height: 1.6 },
};

/** One object a line. */
export function sceneText(): string {
  const spaced = (value: unknown): string =>
    JSON.stringify(value, null, 1).replace(/\n */g, " ").replace(/\[ /g, "[").replace(/ \]/g, "]");
  const line = (entry: Entry): string => `    ${spaced(entry).replace(/ ?\{ "do"/g, '\n      { "do"')}`;
  const head = Object.entries(settings).map(([key, value]) => `  "${key}": ${spaced(value)},\n`);
  const objects = [sky, terrace, orrery, hall, treasure, triggers].flat().map(line);
  return `{\n${head.join("")}  "objects": [\n${objects.join(",\n")}\n  ]\n}\n`;
}
