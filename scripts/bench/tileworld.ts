// The tile world on a 2048x2048 map with 10,000 items, against a 200x200 map with the same scenery.

import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { deflateSync } from "node:zlib";
import { loadProgram, type RunningMachine } from "retrocast";
import { hash } from "../art/random.ts";
import { cpuSeconds, type Result, scratchFolder } from "./measure.ts";

const [SMALL, LARGE, ITEMS] = [200, 2048, 10_000];
const ROUNDS = 9;
/** A square of 60 cells a side, which pages twenty times. */
const WALK = ["right", "down", "left", "up"].map((way, leg) => `${leg * 480 + 1}-${leg * 480 + 480} ${way}`).join("\n");
const WALK_FRAMES = 4 * 480;

/** Millbrook's grass and trees, at random but off the hero's way, with apples strewn evenly. */
function mapXml(side: number, items: number): string {
  const layer = (gidAt: (x: number, y: number) => number): string => {
    const gids = new Uint32Array(side * side).map((_, at) =>
      gidAt((at % side) - side / 2, Math.floor(at / side) - side / 2),
    );
    const data = deflateSync(gids, { level: 1 }).toString("base64");
    return `<layer width="${side}" height="${side}"><data encoding="base64" compression="zlib">${data}</data></layer>`;
  };
  const apples = Array.from({ length: items }, (_, item) => {
    const [x, y] = [0, 1].map((axis) => Math.floor(hash(item, axis, 3) * side) * 16);
    return `<object type="item" name="Apple" gid="407" x="${x}" y="${y + 16}" width="16" height="16"/>`;
  });
  const tilesets = ["ground", "trees", "items"].map(
    (name, index) => `<tileset firstgid="${1 + index * 200}" source="${resolve(`roms/tileworld/${name}.tsx`)}"/>`,
  );
  return `<map orientation="orthogonal" width="${side}" height="${side}" tilewidth="16" tileheight="16">
    ${tilesets.join("")}
    ${layer((x, y) => 1 + Math.floor(hash(x, y, 1) * 3))}
    ${layer((x, y) => (x % 60 !== 0 && y % 60 !== 0 && hash(x, y, 2) < 0.08 ? 201 + (x & 2) : 0))}
    <objectgroup>${apples.join("")}<object type="start" x="${side * 8}" y="${side * 8}"/></objectgroup></map>`;
}

async function boot(folder: string, side: number, items: number): Promise<RunningMachine> {
  const level = join(folder, `${side}-${items}.tmx`);
  writeFileSync(level, mapXml(side, items));
  return (await loadProgram("tileworld", { level })).boot("vga");
}

function meanCycles(machine: RunningMachine): number {
  let cycles = 0;
  for (const way of ["right", "down", "left", "up"]) {
    machine.release().hold(way);
    for (let frame = 0; frame < WALK_FRAMES / 4; frame++) cycles += machine.step().cycles;
  }
  machine.release();
  return cycles / WALK_FRAMES;
}

export default async function tileworld(): Promise<Result[]> {
  const folder = scratchFolder();
  const large = await boot(folder, LARGE, ITEMS);
  const small = await boot(folder, SMALL, Math.round(ITEMS * (SMALL / LARGE) ** 2));
  const crowded = await boot(folder, SMALL, ITEMS);
  const [largeRam, crowdedRam] = [large, crowded].map((machine) => machine.step().ram);
  const [largeCycles, smallCycles] = [large, small].map(meanCycles);
  // By turns, so that a busy spell on the host falls on both.
  const seconds = [Number.POSITIVE_INFINITY, Number.POSITIVE_INFINITY];
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, machine] of [large, small].entries()) {
      seconds[index] = Math.min(
        seconds[index],
        cpuSeconds(() => machine.play(WALK)),
      );
    }
  }
  const [largeMicroseconds, smallMicroseconds] = seconds.map((total) => ((total / WALK_FRAMES) * 1e6).toFixed(0));
  return [
    {
      name: "guest RAM, 2048x2048 against 200x200, with 10,000 items in each",
      detail: `${largeRam} bytes against ${crowdedRam}`,
      ratio: largeRam / crowdedRam,
      atMost: 1,
    },
    {
      name: "cycles a frame, 2048x2048 with 10,000 items against 200x200 with 95",
      detail: `${largeCycles.toFixed(0)} against ${smallCycles.toFixed(0)}`,
      ratio: largeCycles / smallCycles,
      atMost: 1.2,
    },
    {
      name: "host time a frame, on the same two maps",
      detail: `${largeMicroseconds} µs against ${smallMicroseconds} µs`,
      ratio: seconds[0] / seconds[1],
      atMost: 1.2,
    },
  ];
}
