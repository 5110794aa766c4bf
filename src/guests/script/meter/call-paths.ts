// Puts a metered frame's cycles into the profile. Each line's total is exact. Its split between the chains of calls that
// reached it is sampled, at the moments when the line's counter is renewed.

import { remember } from "../../../common/memo.ts";
import type { MeterTables } from "../../../rom/metered.ts";
import type { CallNode, Profile, Tally } from "../../profile.ts";
import { DEVICES, type Spots } from "./spots.ts";

/** A node of the profile. What follows from it is kept by the meter's own numbers, which are quicker to look up. */
interface Path {
  node: CallNode;
  function: number;
  /** By function. */
  callees: (Path | undefined)[];
  /** By block, counted from the function's first. */
  visits: (Visit | undefined)[];
}

/** A block, as reached by one chain of calls. */
interface Visit {
  block: number;
  /** How many passes its samples stand for in this frame. */
  weight: number;
  /** For each of the block's lines. */
  tallies: Tally[];
}

export class CallPaths {
  readonly #tables: MeterTables;
  readonly #stack: Int32Array;
  readonly #spots: Spots;
  readonly #root: Path;
  readonly #paths = new Map<CallNode, Path>();
  // By block: its function, its place among that function's blocks, and the weight of all its visits in this frame.
  readonly #owners: Int32Array;
  readonly #places: Int32Array;
  readonly #weights: Float64Array;
  /** Those of this frame. */
  #visits: Visit[] = [];

  /** `stack` is its depth and then its functions. */
  constructor(profile: Profile, tables: MeterTables, stack: Int32Array, spots: Spots) {
    const { blocks, functions } = tables;
    this.#tables = tables;
    this.#stack = stack;
    this.#spots = spots;
    this.#root = { node: profile.root, function: -1, callees: [], visits: [] };
    this.#owners = Int32Array.from(blocks, (block) => block.function);
    this.#places = this.#owners.map((owner, block) => block - functions[owner].entry);
    this.#weights = new Float64Array(blocks.length);
  }

  startFrame(): void {
    for (const visit of this.#visits) visit.weight = 0;
    this.#visits = [];
    this.#weights.fill(0);
  }

  /** The block is about to run, and this pass stands for `weight` of them. */
  sample(block: number, weight: number): void {
    const path = this.#pathTo(this.#owners[block]);
    const visit = path.visits[this.#places[block]] ?? this.#newVisit(path, block);
    if (visit.weight === 0) this.#visits.push(visit);
    visit.weight += weight;
    this.#weights[block] += weight;
  }

  /** Shares out each line's cycles between its block's callers. */
  addFrame(cyclesByLine: Float64Array, unclaimed: number): void {
    for (const { block, weight, tallies } of this.#visits) {
      const { lines } = this.#tables.blocks[block];
      const share = weight / this.#weights[block];
      for (let index = 0; index < lines.length; index++) tallies[index].cycles += cyclesByLine[lines[index]] * share;
    }
    if (unclaimed > 0) this.#root.node.callee(DEVICES.routine).tally(DEVICES).cycles += unclaimed;
  }

  #pathTo(running: number): Path {
    const stack = this.#stack;
    const depth = Math.min(stack[0], stack.length - 1);
    let path = this.#root;
    for (let level = 1; level <= depth; level++) path = path.callees[stack[level]] ?? this.#extend(path, stack[level]);
    return path.function === running ? path : (path.callees[running] ?? this.#extend(path, running));
  }

  #extend(caller: Path, callee: number): Path {
    const node = caller.node.callee(this.#spots.routines[callee]);
    const path = remember(this.#paths, node, () => ({ node, function: callee, callees: [], visits: [] }));
    caller.callees[callee] = path;
    return path;
  }

  #newVisit({ node, visits }: Path, block: number): Visit {
    const tallies = this.#tables.blocks[block].lines.map((line) => node.tally(this.#spots.ofLine(line)));
    const visit = { block, weight: 0, tallies };
    visits[this.#places[block]] = visit;
    return visit;
  }
}
