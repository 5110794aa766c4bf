// The scene renderer against three-mesh-bvh on the same rays, its growth with triangles, and the bundled scene's rate.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { loadProgram, type RunningMachine } from "retrocast";
import { Files, readObj } from "retrocast/pack";
import { BufferAttribute, BufferGeometry, DoubleSide, Ray } from "three";
import { MeshBVH, SAH } from "three-mesh-bvh";
import { knot, toObj } from "../art/scene/surface.ts";
import { best, cpuSeconds, type Result, scratchFolder } from "./measure.ts";

const SIZE = { width: 320, height: 200 };
const RAYS = SIZE.width * SIZE.height;
const CAMERA = { position: [0, 0, 2.6], fov: 60 };
const RUNS = 25;

/** A knot of 5,120 × `detail`² triangles, with normals, that fills the height of the view. */
async function bootKnot(folder: string, detail: number): Promise<RunningMachine> {
  const level = join(folder, `${detail}.json`);
  writeFileSync(join(folder, `${detail}.obj`), toObj([knot(160 * detail, 16 * detail, 0.22)], { decimals: 6 }));
  writeFileSync(level, JSON.stringify({ camera: CAMERA, objects: [{ type: "mesh", file: `${detail}.obj` }] }));
  return (await loadProgram("scene", { level })).boot("console", { size: SIZE });
}

/** Returns a function that casts a frame's rays, with no shading, and counts the hits. */
function baselineCaster(file: string): () => number {
  const { positions, corners } = readObj(new Files(), file);
  const geometry = new BufferGeometry();
  geometry.setAttribute("position", new BufferAttribute(Float32Array.from(positions), 3));
  geometry.setIndex([...corners.filter((_, at) => at % 3 === 0)]);
  const bvh = new MeshBVH(geometry, { strategy: SAH });
  const ray = new Ray();
  ray.origin.fromArray(CAMERA.position);
  const step = (2 * Math.tan((CAMERA.fov * Math.PI) / 360)) / SIZE.width;
  return () => {
    let hits = 0;
    for (let y = 0.5; y < SIZE.height; y++) {
      for (let x = 0.5; x < SIZE.width; x++) {
        ray.direction.set((x - SIZE.width / 2) * step, (SIZE.height / 2 - y) * step, -1).normalize();
        if (bvh.raycastFirst(ray, DoubleSide)) hits++;
      }
    }
    return hits;
  };
}

const secondsFor = (frame: () => unknown): number => best(RUNS, () => cpuSeconds(frame));

function litPixels(machine: RunningMachine): number {
  return machine.picture().pixels.filter((red, at) => at % 3 === 0 && red > 0).length;
}

async function meshResults(): Promise<Result[]> {
  const folder = scratchFolder();
  const [small, large] = [await bootKnot(folder, 1), await bootKnot(folder, 10)];
  const castBaseline = baselineCaster(join(folder, "1.obj"));
  const [ours, oursLarge, theirs] = [() => small.step(), () => large.step(), castBaseline].map(secondsFor);
  const rate = (seconds: number): string => `${(RAYS / seconds / 1e6).toFixed(2)} million rays a second`;
  return [
    {
      name: "5,120 triangles at 320x200, shaded, against raycastFirst",
      detail: `${rate(ours)} and ${litPixels(small)} hits, against ${rate(theirs)} and ${castBaseline()} hits`,
      ratio: theirs / ours,
      atLeast: 3,
    },
    {
      name: "cost of a frame with 100 times the triangles",
      detail: `${(oursLarge * 1000).toFixed(1)} ms against ${(ours * 1000).toFixed(1)} ms`,
      ratio: oursLarge / ours,
      atMost: 3,
    },
  ];
}

async function demoResult(): Promise<Result> {
  const program = await loadProgram("scene");
  const machine = program.boot("console");
  const seconds = cpuSeconds(() => machine.play(program.demo as string));
  const rate = machine.frame / seconds;
  return {
    name: "the bundled scene's demo at 160x90, against live play",
    detail: `${rate.toFixed(0)} frames a second over ${machine.frame} frames, against 35`,
    ratio: rate / 35,
    atLeast: 1,
  };
}

export default async function scene(): Promise<Result[]> {
  return [...(await meshResults()), await demoResult()];
}
