// Where a run's cycles went, for either kind of guest: a tree of calls, and in each call the spots that spent them.

import type { Place } from "../common/errors.ts";
import { remember } from "../common/memo.ts";

/** A function or a label. A guest makes one object for each, and likewise for each spot: they are told by identity. */
export interface Routine {
  name: string;
  /** Where it begins. Absent for time that no code of the guest's spent, such as an interrupt's entry. */
  place?: Place;
}

/** A line or an instruction. */
export interface Spot {
  routine: Routine;
  place?: Place;
  /** What stands there, such as a disassembled instruction. */
  text?: string;
}

export interface Tally {
  cycles: number;
}

const newTally = (): Tally => ({ cycles: 0 });

/** A routine, as reached by one chain of calls. */
export class CallNode {
  readonly routine: Routine;
  readonly parent: CallNode | undefined;
  readonly children = new Map<Routine, CallNode>();
  /** Its own cycles over the whole run. */
  readonly spent = new Map<Spot, Tally>();

  constructor(routine: Routine, parent?: CallNode) {
    this.routine = routine;
    this.parent = parent;
  }

  /** A routine that is already in the chain is not added again, so recursion cannot grow the tree. */
  callee(routine: Routine): CallNode {
    const known = this.children.get(routine);
    if (known) return known;
    for (let node: CallNode | undefined = this; node; node = node.parent) if (node.routine === routine) return node;
    const child = new CallNode(routine, this);
    this.children.set(routine, child);
    return child;
  }

  tally(spot: Spot): Tally {
    return remember(this.spent, spot, newTally);
  }

  /** This node and all below it, each before its children. */
  *nodes(): Generator<CallNode> {
    yield this;
    for (const child of this.children.values()) yield* child.nodes();
  }
}

/** A routine's own cycles in one frame, and the place in it that spent most. */
export interface RoutineCost {
  name: string;
  place: Place | undefined;
  cycles: number;
}

export class Profile {
  readonly root = new CallNode({ name: "(root)" });
  // The present frame's entries. The lists are reused, since most frames' are never read.
  readonly #frameSpots: Spot[] = [];
  readonly #frameCycles: number[] = [];
  #frameEntries = 0;

  startFrame(): void {
    this.#frameEntries = 0;
  }

  /** Gather first: this is for a few calls a spot in each frame, not for one on every instruction. */
  add(node: CallNode, spot: Spot, cycles: number): void {
    node.tally(spot).cycles += cycles;
    this.#frameSpots[this.#frameEntries] = spot;
    this.#frameCycles[this.#frameEntries++] = cycles;
  }

  /** Of the present frame, costliest first. */
  costliest(count: number): RoutineCost[] {
    const entries = this.#frameSpots.slice(0, this.#frameEntries);
    const spots = ranked(entries.map((spot, entry) => [spot, this.#frameCycles[entry]]));
    return ranked(spots.map(([{ routine }, cycles]) => [routine, cycles]))
      .slice(0, count)
      .map(([routine, cycles]) => ({
        name: routine.name,
        place: spots.find(([spot]) => spot.routine === routine)?.[0].place,
        cycles,
      }));
  }
}

/** Adds up the cycles of each key, and sorts the sums from the largest. */
export function ranked<Key>(entries: Iterable<readonly [Key, number]>): [Key, number][] {
  const sums = new Map<Key, number>();
  for (const [key, cycles] of entries) sums.set(key, (sums.get(key) ?? 0) + cycles);
  return [...sums].filter(([, cycles]) => cycles > 0).sort(([, a], [, b]) => b - a);
}
