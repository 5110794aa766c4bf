// Each reader on a large input and on ten times as much, and on input past its limit. Each runs the built command.

import assert from "node:assert/strict";
import { truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { encodePng } from "../../src/capture/png.ts";
import { LIMITS } from "../../src/common/limits.ts";
import { measureCli, type Result, scratchFolder } from "./measure.ts";

const folder = scratchFolder();
const lines = (count: number, line: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => line(index)).join("\n");
const sideOf = (area: number): number => Math.round(Math.sqrt(area));

function file(name: string, contents: string | Uint8Array): string {
  writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

function png(side: number): Buffer {
  const pixels = new Uint8Array(side * side * 3).map((_, at) => (Math.floor(at / 12) * (1 + (at % 3))) & 0xf0);
  return encodePng({ width: side, height: side, pixels });
}

function level(side: number, texture = png(16)): string[] {
  file("wall.png", texture);
  const inner = `#${".".repeat(side - 2)}#`;
  const grid = Array.from({ length: side }, (_, y) => (y % (side - 1) === 0 ? "#".repeat(side) : inner));
  const legend = { "#": { wall: "wall.png" }, ".": { floor: "wall.png", ceiling: "wall.png" } };
  return [
    "raycaster",
    "--level",
    file("level.json", JSON.stringify({ grid, legend, player: { x: 1.5, y: 1.5, angle: 0 } })),
  ];
}

function map(side: number, cells = new Uint32Array(side * side).map((_, at) => 1 + ((at * at) % 16))): string[] {
  file("tiles.png", png(64));
  const tileset = { firstgid: 1, name: "tiles", image: "tiles.png", tilewidth: 16, tileheight: 16 };
  const data = deflateSync(cells).toString("base64");
  const layer = {
    type: "tilelayer",
    name: "ground",
    width: side,
    height: side,
    encoding: "base64",
    compression: "zlib",
    data,
  };
  const size = { width: side, height: side, tilewidth: 16, tileheight: 16 };
  const json = JSON.stringify({ orientation: "orthogonal", ...size, tilesets: [tileset], layers: [layer] });
  return ["tileworld", "--level", file("map.tmj", json)];
}

const scene = (name: string, contents: string): string[] => [
  "scene",
  "--machine",
  "console",
  "--level",
  file(name, contents),
];

function terrain(triangles: number): string[] {
  const side = sideOf(triangles / 2);
  const vertices = lines(
    (side + 1) ** 2,
    (at) => `v ${at % (side + 1)} ${(at * 7) % 3} ${Math.floor(at / (side + 1))}`,
  );
  const faces = lines(side * side, (at) => {
    const corner = 1 + at + Math.floor(at / side);
    return `f ${corner} ${corner + 1} ${corner + side + 2} ${corner + side + 1}`;
  });
  return scene("terrain.obj", `${vertices}\n${faces}`);
}

function boxes(count: number): string[] {
  const objects = Array.from({ length: count }, (_, at) => ({
    type: "box",
    position: [2 * (at % 200), 0, -2 * Math.floor(at / 200)],
  }));
  return scene("boxes.json", JSON.stringify({ camera: { position: [50, 9, 20], lookAt: [50, 0, 0] }, objects }));
}

const script = (count: number): string[] => [
  "hello",
  "--input",
  file(
    "keys.txt",
    lines(count, (at) => `${2 * at + 1} up`),
  ),
];

const GROWTH: [what: string, usual: number, make: (size: number) => string[]][] = [
  ["input script lines", 40_000, script],
  ["raycaster cells", 6500, (cells) => level(sideOf(cells))],
  ["texture pixels", 1024 * 1024, (pixels) => level(5, png(sideOf(pixels)))],
  ["Tiled cells", 512 * 512, (cells) => map(sideOf(cells))],
  ["OBJ triangles", 100_000, terrain],
  ["scene objects", 4000, boxes],
];

function hugeFile(): string[] {
  truncateSync(file("huge.txt", ""), 2 ** 32);
  return ["hello", "--input", join(folder, "huge.txt")];
}

const EXCESS: Record<string, () => string[]> = {
  "a 4 GB file": hugeFile,
  "a PNG that claims 65,535 pixels a side": () => level(5, png(16).fill(0xff, 18, 20).fill(0xff, 22, 24)),
  "a map that claims a million cells a side": () => map(1_000_000, new Uint32Array(4)),
  "a 5000x5000 map as plain JSON numbers": () => [
    "tileworld",
    "--level",
    file("plain.tmj", `{"layers":[{"data":[${"1,".repeat(5000 ** 2)}1]}]}`),
  ],
  "a layer that unpacks to 1 GB": () => map(16, new Uint32Array(2 ** 28)),
  "a 2048x2048 world on the TI-83": () => [...map(2048), "--machine", "ti83"],
  "too many triangles": () =>
    scene("many.obj", `v 0 0 0\nv 1 0 0\nv 0 1 0\n${"f 1 2 3\n".repeat(LIMITS.triangles + 1)}`),
  "a million levels of nesting": () => scene("deep.json", "[".repeat(1_000_000)),
  "a billion frames": () => ["hello", "--input", file("long.txt", "1-1000000000 up")],
};

function measure(args: string[], expectedStatus: number) {
  const result = measureCli("run", ...args, "--frames", "1", "--snap", "none");
  assert.equal(result.status, expectedStatus, args.join(" "));
  return { ...result, text: `${result.seconds.toFixed(2)} s and ${result.megabytes.toFixed(0)} MB` };
}

export default async function inputs(): Promise<Result[]> {
  const growth = GROWTH.map(([what, usual, make]): Result => {
    const [small, large] = [usual, 10 * usual].map((size) => measure(make(size), 0));
    const ratio = Math.max(large.seconds / small.seconds, large.megabytes / small.megabytes);
    return {
      name: `10 times ${usual} ${what}, time or memory`,
      detail: `${large.text} against ${small.text}`,
      ratio,
      atMost: 10,
    };
  });
  const refusals = Object.entries(EXCESS).map(([what, make]): Result => {
    const { seconds, megabytes, text } = measure(make(), 2);
    return {
      name: `refusing ${what}, to 2 s and 512 MB`,
      detail: text,
      ratio: Math.max(seconds / 2, megabytes / 512),
      atMost: 1,
    };
  });
  return [...growth, ...refusals];
}
