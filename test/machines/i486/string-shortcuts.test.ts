// Long repeated strings in RAM, against the same with 32-bit addresses, which go an element at a time.

import assert from "node:assert/strict";
import { crc32 } from "node:zlib";
import fc from "fast-check";
import { test } from "uvu";
import { createPc, INTERPRETED, TRANSLATED } from "./support.ts";

const DATA = 0x4000;
const near = (start) => fc.integer({ min: start, max: start + 300 });
const cases = fc.record({
  repeat: fc.constantFrom("F2", "F3"),
  instruction: fc.tuple(fc.constantFrom("", "66"), fc.constantFrom("A4", "A5", "A6", "A7", "AA", "AB", "AE", "AF")),
  registers: fc.record({ si: near(DATA), di: near(DATA), cx: near(21), eax: fc.constantFrom(0, 7) }),
  oddByteAt: near(DATA + 100),
  cycles: fc.constantFrom(333, 10_000),
});

/** Both forms have two prefixes, so that they take the same time. */
function outcomeOf({ repeat, instruction, registers, oddByteAt, cycles }, prefix, options) {
  const { regs, poke, peek, run, cpu, clock } = createPc(`${prefix} ${repeat} ${instruction.join("")} F4`, options);
  poke(oddByteAt, [7]);
  Object.assign(regs, registers);
  run(cycles);
  return [cpu.registers(), clock.now, clock.takeCost(), crc32(peek(DATA, 0x1000))];
}

test("they end, or pause, with the same registers, flags, memory and cycles", () => {
  for (const given of fc.sample(cases, { seed: 5, numRuns: 60 })) {
    const expected = outcomeOf(given, "67", INTERPRETED);
    for (const options of [INTERPRETED, TRANSLATED]) assert.deepEqual(outcomeOf(given, "3E", options), expected);
  }
});

test.run();
