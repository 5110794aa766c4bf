// Small levels for the raycaster's tests, run on a bare board, and exact geometry to hold their pictures against.

import assert from "node:assert/strict";
import { join } from "node:path";
import { Button } from "retrocast/lib";
import { Files } from "retrocast/pack";
import { fixed, ONE, Renderer, World } from "../../../programs/raycaster/index.ts";
import packLevel from "../../../programs/raycaster/pack/main.ts";
import { bareMachine, pngOf, refusalOf, replaceFile, scratch } from "../../support.ts";

export const RED = [255, 0, 0];
export const GREEN = [0, 255, 0];
export const BLUE = [0, 0, 255];
export const YELLOW = [255, 255, 0];
export const CYAN = [0, 255, 255];
export const WHITE = [255, 255, 255];
export const BLACK = [0, 0, 0];

const flat = (colour) => pngOf(1, 1, () => colour);

/** An 8x8 image whose colour says which texel it is. */
export const chartColour = (u, v, blue) => [u * 32 + 16, v * 32 + 16, blue];

export const ART = {
  "red.png": flat(RED),
  "green.png": flat(GREEN),
  "blue.png": flat(BLUE),
  "yellow.png": flat(YELLOW),
  "cyan.png": flat(CYAN),
  "white.png": flat(WHITE),
  "black.png": flat(BLACK),
  "chart.png": pngOf(8, 8, (u, v) => chartColour(u, v, 0)),
  "chart2.png": pngOf(8, 8, (u, v) => chartColour(u, v, 255)),
};

const LEGEND = {
  "#": { wall: "red.png" },
  D: { door: "yellow.png" },
  P: { pushwall: "cyan.png" },
  ".": { floor: "green.png", ceiling: "blue.png" },
};

export function pack(file, machine = "vga") {
  return packLevel({ machine, level: file, files: new Files() });
}

export function levelFile(grid, [x, y, angle] = [1.5, 1.5, 0], { legend = {}, art = {}, ...more } = {}) {
  const level = { grid, legend: { ...LEGEND, ...legend }, player: { x, y, angle }, ...more };
  return join(scratch({ ...ART, ...art, "level.json": JSON.stringify(level, null, 1) }), "level.json");
}

/** The world and renderer of a level, with shading off. */
export function open(file, id = "vga", options = {}) {
  return openRom(pack(file, id), id, options);
}

export function openRom(rom, id, options = {}) {
  const m = bareMachine(id);
  const world = new World(m, rom);
  const buffer = new Uint8Array(id === "vga" ? 64_000 : 768);
  const renderer = new Renderer(m, rom, world, buffer, { isShaded: false, mapsFloor: true, ...options });
  const { player } = world;
  const game = {
    m,
    world,
    renderer,
    /** In cells and degrees. */
    pose: () => [player.position[0] / ONE, player.position[1] / ONE, player.angle / ONE],
    place(x, y, angle) {
      player.position.set([fixed(x), fixed(y)]);
      player.velocity.fill(0);
      player.face(fixed(angle));
      return game;
    },
    run(ticks, ...buttons) {
      const held = buttons.reduce((mask, name) => mask | Button[name], 0);
      for (let tick = 0; tick < ticks; tick++) world.tick(held);
      return game;
    },
    draw() {
      renderer.draw();
      return game;
    },
    colour(x, y) {
      const at = buffer[y * 320 + x] * 3;
      return [0, 1, 2].map((channel) => (rom.art.palette[at + channel] << 2) | (rom.art.palette[at + channel] >> 4));
    },
    /** Ink on the LCD, and pure black on the VGA. */
    isDark(x, y) {
      if (id === "ti83") return (buffer[y * 12 + (x >> 3)] & (0x80 >> (x & 7))) !== 0;
      const at = buffer[y * 320 + x] * 3;
      return rom.art.palette[at] + rom.art.palette[at + 1] + rom.art.palette[at + 2] === 0;
    },
  };
  return game;
}

export const SCREENS = { vga: { width: 320, height: 200, aspect: 1.2 }, ti83: { width: 96, height: 64, aspect: 1 } };

/** The half-height in rows of a wall one cell away. */
export function wallScale(id) {
  return SCREENS[id].width / 2 / Math.tan(Math.PI / 6) / SCREENS[id].aspect / 2;
}

/** The ray through a point `column` pixels from the screen's left edge, of length 1 along the line of sight. */
export function rayOf(id, angle, column) {
  const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
  const aside = ((2 * column) / SCREENS[id].width - 1) * Math.tan(Math.PI / 6);
  return [cos - sin * aside, sin + cos * aside];
}

/** Every `#` of a grid as `[left, top, right, bottom]`. */
export function boxesOf(grid) {
  return grid.flatMap((row, y) => [...row].flatMap((cell, x) => (cell === "#" ? [[x, y, x + 1, y + 1]] : [])));
}

/** The nearest box on a ray, by trying them all, which shares nothing with the engine's walk. */
export function trace(boxes, [x, y], [rayX, rayY]) {
  let nearest = { depth: Infinity };
  for (const box of boxes) {
    const x0 = (box[0] - x) / rayX;
    const x1 = (box[2] - x) / rayX;
    const y0 = (box[1] - y) / rayY;
    const y1 = (box[3] - y) / rayY;
    const depth = Math.max(Math.min(x0, x1), Math.min(y0, y1));
    const leaves = Math.min(Math.max(x0, x1), Math.max(y0, y1));
    if (depth >= 0 && depth <= leaves && depth < nearest.depth) {
      nearest = { depth, box, isY: Math.min(y0, y1) > Math.min(x0, x1) };
    }
  }
  return nearest;
}

/** A walled room with a share of its cells filled, from a seeded `random`. Cell 1,1 is always open. */
export function randomGrid(side, share, random) {
  const isWall = (x, y) => x % (side - 1) === 0 || y % (side - 1) === 0 || (x + y > 3 && random() < share);
  const rows = Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) => (isWall(x, y) ? "#" : "?")),
  );
  const reached = [[1, 1]];
  rows[1][1] = ".";
  for (const [x, y] of reached) {
    for (const [nextX, nextY] of [
      [x - 1, y],
      [x + 1, y],
      [x, y - 1],
      [x, y + 1],
    ]) {
      if (rows[nextY][nextX] !== "?") continue;
      rows[nextY][nextX] = ".";
      reached.push([nextX, nextY]);
    }
  }
  return { grid: rows.map((row) => row.join("").replaceAll("?", "#")), reached };
}

export function room(width, height) {
  return Array.from({ length: height }, (_, y) =>
    y % (height - 1) === 0 ? "#".repeat(width) : `#${".".repeat(width - 2)}#`,
  );
}

/** From 0 up to 1. */
export function seeded(seed) {
  let state = seed;
  return () => {
    state = Math.imul(state, 1_664_525) + 1_013_904_223;
    return (state >>> 0) / 2 ** 32;
  };
}

/** Copies of a text, each with a few characters cut out or overwritten from elsewhere in it. */
function mutations(text, count) {
  const random = seeded(8);
  const below = (limit) => Math.floor(random() * limit);
  return Array.from({ length: count }, () => {
    const [at, from] = [below(text.length), below(text.length)];
    return text.slice(0, at) + text.slice(from, from + below(3)) + text.slice(at + below(3));
  });
}

/** Saves damaged copies of a level's text as `file`. Each must play or be refused, and a fifth must play. */
export function fuzzLevel(file, text) {
  const playable = mutations(text, 300).filter((damaged) => {
    replaceFile(file, damaged);
    return !refusalOf(() => open(file, "ti83").run(40, "up", "use").draw());
  });
  assert.ok(playable.length > 60, `only ${playable.length} play`);
}
