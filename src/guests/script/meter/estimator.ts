// Estimates what a guest's own code would cost as a plain C port. The instrumented code counts its blocks and shows
// some of its values; at the end of a frame, each block's passes are multiplied by the price of its operations.

import type { Clock } from "../../../../machines/parts/clock.ts";
import { once } from "../../../common/memo.ts";
import type { MeterTables, Operation } from "../../../rom/metered.ts";
import type { Code } from "../../../rom/rom.ts";
import type { Profile } from "../../profile.ts";
import { builtInCycles } from "./built-in-work.ts";
import { CallPaths } from "./call-paths.ts";
import { Counters } from "./counters.ts";
import type { Prices } from "./prices.ts";
import { Pricing } from "./pricing.ts";
import { DEVICES, Spots } from "./spots.ts";
import { Widths } from "./widths.ts";

const DEEPEST_CALL = 64;

export class Estimator {
  readonly counters: Counters;
  readonly widths: Widths;
  /** Its depth, and then the functions that are running. */
  readonly stack = new Int32Array(DEEPEST_CALL);
  /** In the last frame. */
  blocksRun = 0;
  /** Set by `m.work`, until its call returns. */
  hasDeclaredWork = false;

  readonly #tables: MeterTables;
  readonly #clock: Clock;
  readonly #prices: Prices;
  readonly #pricing: Pricing;
  readonly #spots: () => Spots;
  readonly #paths: CallPaths | undefined;
  readonly #pricedByHand: boolean[];
  // By line: the price of a pass and the widths that it is for, and this frame's cycles in built-ins and in devices.
  readonly #linePrices: Float64Array;
  readonly #pricedAt: Int32Array;
  readonly #builtInCycles: Float64Array;
  readonly #deviceCycles: Float64Array;
  /** By line: the operations that are left out of its price, because theirs changes with the size of a value. */
  readonly #pricedBySize: (Operation[] | undefined)[];
  // Of the last frame: each line's cycles in all, and the time on the clock that no line asked for.
  readonly #lineCycles: Float64Array;
  #unclaimed = 0;
  /** The clock when its time was last put on a line. */
  #claimedUntil = 0;

  constructor(code: Code, tables: MeterTables, prices: Prices, clock: Clock, profile: Profile | undefined) {
    this.#tables = tables;
    this.#clock = clock;
    this.#prices = prices;
    this.counters = new Counters(tables.blocks.length);
    this.widths = new Widths(tables);
    this.#pricing = new Pricing(prices, this.widths, tables.values);
    this.#spots = once(() => new Spots(code, tables));
    this.#paths = profile && new CallPaths(profile, tables, this.stack, this.#spots());
    this.#pricedByHand = tables.functions.map(({ isPricedByHand }) => isPricedByHand);
    this.#linePrices = new Float64Array(tables.lines.length);
    this.#pricedAt = new Int32Array(tables.lines.length).fill(-1);
    this.#pricedBySize = tables.lines.map(() => undefined);
    this.#lineCycles = new Float64Array(tables.lines.length);
    this.#builtInCycles = new Float64Array(tables.lines.length);
    this.#deviceCycles = new Float64Array(tables.lines.length);
  }

  startFrame(): void {
    this.hasDeclaredWork = false;
    this.#builtInCycles.fill(0);
    this.#deviceCycles.fill(0);
    this.counters.clear();
    this.#paths?.startFrame();
  }

  /** Time that passed before the call stays with whoever was waiting. */
  call(action: () => unknown): unknown {
    const unclaimed = this.#clock.now - this.#claimedUntil;
    this.#claimedUntil = this.#clock.now;
    const result = action();
    this.#claimedUntil = this.#clock.now - unclaimed;
    return result;
  }

  estimate(clockCycles: number): number {
    let [code, unclaimed] = [0, clockCycles];
    this.blocksRun = 0;
    for (const block of this.counters.touched) {
      const { function: owner, lines } = this.#tables.blocks[block];
      const passes = this.counters.passes(block);
      this.blocksRun += passes;
      for (const line of lines) {
        const cycles = this.#pricedByHand[owner] ? 0 : passes * this.#priceOf(line, owner) + this.#builtInCycles[line];
        code += cycles;
        unclaimed -= this.#deviceCycles[line];
        this.#lineCycles[line] = cycles + this.#deviceCycles[line];
      }
    }
    this.#unclaimed = unclaimed;
    this.#paths?.addFrame(this.#lineCycles, unclaimed);
    return Math.round(code);
  }

  /** Without the chains of calls, which are sampled only for a profile of the whole run. */
  addLastFrameTo(profile: Profile): void {
    for (const block of this.counters.touched) {
      for (const line of this.#tables.blocks[block].lines)
        profile.add(profile.root, this.#spots().ofLine(line), this.#lineCycles[line]);
    }
    profile.add(profile.root, DEVICES, this.#unclaimed);
  }

  /** A block's counter has run out. Returns whether to look at this pass. A tight loop brings all its `passes` at once. */
  due(block: number, passes = 1): boolean {
    const { counters } = this;
    this.#paths?.sample(block, Math.max(counters.weight(block), passes));
    // Some functions show their values only if asked as they are entered, and this one has just taken a new path.
    if (counters.isNew(block)) counters.lookSoon(this.#tables.functions[this.#tables.blocks[block].function].entry);
    return counters.renew(block, passes);
  }

  /** After a call that may have moved the clock. */
  readonly spent = (line: number, result: unknown): unknown => {
    const { now } = this.#clock;
    this.#deviceCycles[line] += now - this.#claimedUntil;
    this.#claimedUntil = now;
    return result;
  };

  /** After a call to something named `work`. */
  readonly worked = (line: number, result: unknown): unknown => {
    const { blocks, lines } = this.#tables;
    if (this.hasDeclaredWork) this.#pricedByHand[blocks[lines[line].block].function] = true;
    this.hasDeclaredWork = false;
    return this.spent(line, result);
  };

  /** After a call to a built-in whose cost depends on a size. */
  readonly sized = (line: number, name: string, result: unknown, self: unknown, a: unknown, b: unknown, c: unknown) => {
    this.#builtInCycles[line] += builtInCycles(name, this.#prices.cycles, result, self, a, b, c);
    return result;
  };

  /** Of one pass. */
  #priceOf(line: number, owner: number): number {
    const { widths } = this;
    widths.reader = owner;
    if (this.#pricedAt[line] !== widths.versions[owner]) {
      this.#pricedAt[line] = widths.versions[owner];
      this.#priceAfresh(line);
    }
    let price = this.#linePrices[line];
    const bySize = this.#pricedBySize[line];
    if (bySize) for (const operation of bySize) price += this.#pricing.of(operation);
    return price;
  }

  #priceAfresh(line: number): void {
    const pricing = this.#pricing;
    const bySize: Operation[] = [];
    this.#linePrices[line] = 0;
    for (const operation of this.#tables.lines[line].operations) {
      pricing.usedSize = false;
      const price = pricing.of(operation);
      if (pricing.usedSize) bySize.push(operation);
      else this.#linePrices[line] += price;
    }
    this.#pricedBySize[line] = bySize.length > 0 ? bySize : undefined;
  }
}
