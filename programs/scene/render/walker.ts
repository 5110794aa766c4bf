// Takes a ray down a hierarchy, nearer child first, and hands over the leaves that it reaches.

import { type Hierarchy, leafCount, leafFirst, MAX_DEPTH } from "../geometry/hierarchy.ts";
import type { Memory } from "../rom.ts";
import type { Ray } from "./ray.ts";

export interface Leaves {
  /** Tests the ray against the items from `first` up to `end`, in leaf order. */
  test(ray: Ray, first: number, end: number): void;
}

export class Walker {
  /** The farther children that are still to be seen, and where the ray enters each. */
  private readonly pending: Int32Array;
  private readonly entries: Float64Array;

  constructor(memory: Memory) {
    this.pending = memory.i32(MAX_DEPTH);
    this.entries = memory.f64(MAX_DEPTH);
  }

  walk({ links, bounds }: Hierarchy, ray: Ray, leaves: Leaves): void {
    // An object's rank brings its hits a little nearer than its box.
    const slack = 1.00001;
    const { pending, entries } = this;
    const { x, y, z, near } = ray;
    // A tiny slope in place of none keeps 0 × Infinity out of the slab tests.
    const perX = 1 / (ray.dx === 0 ? 1e-100 : ray.dx);
    const perY = 1 / (ray.dy === 0 ? 1e-100 : ray.dy);
    const perZ = 1 / (ray.dz === 0 ? 1e-100 : ray.dz);
    // Which of a box's six numbers the ray comes in and goes out by.
    const inX = perX < 0 ? 3 : 0;
    const inY = perY < 0 ? 4 : 1;
    const inZ = perZ < 0 ? 5 : 2;
    const outX = 3 - inX;
    const outY = 5 - inY;
    const outZ = 7 - inZ;

    let far = ray.far * slack;
    let depth = 0;
    let tests = 0;
    let link = 0;
    for (;;) {
      if (link >= 0) {
        tests++;
        const a = link * 12;
        const b = a + 6;
        const entryA = latest((bounds[a + inX] - x) * perX, (bounds[a + inY] - y) * perY, (bounds[a + inZ] - z) * perZ);
        const exitA = soonest(
          (bounds[a + outX] - x) * perX,
          (bounds[a + outY] - y) * perY,
          (bounds[a + outZ] - z) * perZ,
        );
        const entryB = latest((bounds[b + inX] - x) * perX, (bounds[b + inY] - y) * perY, (bounds[b + inZ] - z) * perZ);
        const exitB = soonest(
          (bounds[b + outX] - x) * perX,
          (bounds[b + outY] - y) * perY,
          (bounds[b + outZ] - z) * perZ,
        );
        if (entryA <= exitA && entryA <= far && exitA >= near) {
          if (entryB <= exitB && entryB <= far && exitB >= near) {
            const nearer = entryB < entryA ? 1 : 0;
            pending[depth] = links[2 * link + 1 - nearer];
            entries[depth++] = nearer === 1 ? entryA : entryB;
            link = links[2 * link + nearer];
          } else {
            link = links[2 * link];
          }
          continue;
        }
        if (entryB <= exitB && entryB <= far && exitB >= near) {
          link = links[2 * link + 1];
          continue;
        }
      } else {
        const first = leafFirst(link);
        leaves.test(ray, first, first + leafCount(link));
        far = ray.far * slack;
      }
      do depth--;
      while (depth >= 0 && entries[depth] > far);
      if (depth < 0) break;
      link = pending[depth];
    }
    ray.tests += tests;
  }
}

const latest = (a: number, b: number, c: number): number => Math.max(a, b, c);
const soonest = (a: number, b: number, c: number): number => Math.min(a, b, c);
