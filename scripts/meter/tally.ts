// Runs a routine once under the meter, so that the fit can price that run again and again.

import assert from "node:assert/strict";
import { Clock } from "../../machines/parts/clock.ts";
import { openProgram } from "../../src/build/open.ts";
import { builtInCycles } from "../../src/guests/script/meter/built-in-work.ts";
import { beforeSort } from "../../src/guests/script/meter/disorder.ts";
import { Estimator } from "../../src/guests/script/meter/estimator.ts";
import { loadingHooks } from "../../src/guests/script/meter/meter.ts";
import { type Prices, Z80_PRICES } from "../../src/guests/script/meter/prices.ts";
import { Pricing } from "../../src/guests/script/meter/pricing.ts";
import { RunawayWatch } from "../../src/guests/script/meter/runaway.ts";
import { evaluate } from "../../src/guests/script/sandbox.ts";
import { METER_HOOKS } from "../../src/rom/metered.ts";
import { sourceOf } from "./routines.ts";

type BuiltInCall = [name: string, result: unknown, receiver: unknown, first: unknown, second: unknown, third: unknown];

const isList = (value: unknown): value is unknown[] => Array.isArray(value) || ArrayBuffer.isView(value);
const maker = (Type: new (length: number) => object) => (length: number) => new Type(length);
const RAM = { u8: maker(Uint8Array), i16: maker(Int16Array), i32: maker(Int32Array), f32: maker(Float32Array) };

/** Returns the routine's estimate as a function of the prices. */
export async function tally(routine: string, sum: number): Promise<(prices: Prices) => number> {
  const { code } = await openProgram(sourceOf(routine, "ts"), { timeout: 0 });
  assert.ok(code?.metered);
  const { tables, always } = code.metered;
  const estimator = new Estimator(code, tables, Z80_PRICES, new Clock(1), undefined);
  const { counters, widths, stack, spent } = estimator;
  const builtInCalls: BuiltInCall[] = [];
  const counting: Record<string, unknown> = {
    left: counters.left,
    stack,
    see: widths.see,
    spent,
    beforeSort,
    due: estimator.due.bind(estimator),
    sized(_line: number, ...call: BuiltInCall) {
      // A list is priced as it is now.
      builtInCalls.push(call.map((part) => (isList(part) ? part.slice() : part)) as BuiltInCall);
      return call[1];
    },
  };
  const meter = loadingHooks(new RunawayWatch()).map((hook, index) => counting[METER_HOOKS[index]] ?? hook);
  const program = evaluate({ ...code, ...always }, { meter, log() {}, throwing: (error) => error });
  const probe = (_: string, value: number) => assert.equal(value, sum, `${routine} must give the same result as its C`);
  const frame = (program as { boot(m: object): () => void }).boot({ ram: RAM, probe });
  estimator.startFrame();
  builtInCalls.length = 0;
  frame();

  const operations = counters.touched.flatMap((block) =>
    tables.blocks[block].lines.flatMap((line) =>
      tables.lines[line].operations.map((operation) => ({ operation, passes: counters.passes(block) })),
    ),
  );
  return (prices) => {
    const pricing = new Pricing(prices, widths, tables.values);
    let cycles = 0;
    for (const { operation, passes } of operations) cycles += passes * pricing.of(operation);
    for (const [name, ...given] of builtInCalls) cycles += builtInCycles(name, prices.cycles, ...given);
    return cycles;
  };
}
