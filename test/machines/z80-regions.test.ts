// The Z80's regions against its interpreter: the same registers, memory, T-states, and ports at the same T-states.

import assert from "node:assert/strict";
import { crc32 } from "node:zlib";
import fc from "fast-check";
import { test } from "uvu";
import { disassemble } from "../../machines/cpu/z80/disassemble.ts";
import { z80Board } from "./z80-support.ts";

/** Set Z80_PROGRAMS for a longer search. */
const PROGRAMS = Number(process.env.Z80_PROGRAMS ?? 12);
const ORIGIN = 0x8000;
const ROUND_CYCLES = 3000;
const EAGER = { cyclesBetweenSamples: 1000, sampleCycles: 1000, leastRuns: 1 };

function boardWithRegions(code) {
  const board = z80Board(code);
  board.cpu.warmUpCycles = 0;
  Object.assign(board.cpu.compiler, EAGER);
  return board;
}

const byte = fc.noBias(fc.nat(255));
const prefixes = fc.constantFrom([], [], [], [0xcb], [0xed], [0xdd], [0xfd], [0xdd, 0xcb], [0xfd, 0xdd]);
const anyInstruction = fc
  .tuple(prefixes, fc.array(byte, { minLength: 4, maxLength: 4 }))
  .map((parts) => parts.flat())
  .map((bytes) => ({ bytes, ...disassemble((at) => bytes[at], 0) }))
  .filter(({ text }) => !/^(j|call|ret|rst|djnz|halt|im|[a-z]+[id]r$)/.test(text))
  .map(({ bytes, length }) => bytes.slice(0, length));
const instruction = fc.oneof(
  { weight: 16, arbitrary: anyInstruction },
  // A short conditional jump; "ld (nn),a" on the program itself; a call to the handler's "ret"; EI.
  { weight: 2, arbitrary: fc.tuple(fc.nat(3), fc.nat(8)).map(([flag, by]) => [0x20 + 8 * flag, by]) },
  { weight: 1, arbitrary: fc.nat(60).map((at) => [0x32, at, ORIGIN >> 8]) },
  { weight: 1, arbitrary: fc.constantFrom([0xcd, 0x39, 0], [0xfb]) },
);
const loops = fc
  .array(instruction, { minLength: 40, maxLength: 40 })
  .map((list) => Buffer.from([...list.flat(), ...Array(10).fill(0), 0xc3, 0, ORIGIN >> 8]).toString("hex"));

/** Each round starts the program again, as it now stands. A timer's handler is "ei; ret". */
function outcomeOf({ cpu, clock, memory, interrupt, accesses }) {
  memory.bytes.set([0xfb, 0xc9], 0x38);
  memory.map(0, 0x1000, 0, "rom");
  const timer = clock.timer(() => {
    interrupt.pending = true;
    timer.set(clock.now + 397);
  });
  timer.set(397);
  const rounds = Array.from({ length: 8 }, () => {
    Object.assign(cpu, { pc: ORIGIN, sp: 0xfff0, halted: false });
    cpu.run(clock.now + ROUND_CYCLES);
    return [cpu.save(), clock.now, crc32(memory.bytes)];
  });
  return { rounds, accesses };
}

test("random loops that rewrite themselves run the same in regions and interpreted", () => {
  for (const code of fc.sample(loops, { seed: 80, numRuns: PROGRAMS })) {
    const interpreted = z80Board(code);
    interpreted.cpu.warmUpCycles = Number.POSITIVE_INFINITY;
    assert.deepEqual(outcomeOf(boardWithRegions(code)), outcomeOf(interpreted), code);
  }
});

test("a busy loop becomes one region, and is not compiled again", () => {
  const { cpu } = boardWithRegions("23 18fd");
  cpu.run(100);
  const { Module } = WebAssembly;
  let modules = 0;
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => ++modules && new Module(bytes) });
  try {
    for (let round = 1; round <= 20; round++) cpu.run(round * 1800);
  } finally {
    WebAssembly.Module = Module;
  }
  assert.deepEqual([modules, cpu.hl], [1, 2000]);
});

test("a region honours a stop, and a page that is mapped over it", () => {
  // inc hl; inc de; jr back. The other page has "dec hl".
  const { cpu, clock, memory } = boardWithRegions("23 13 18fc");
  for (let round = 1; round <= 4; round++) cpu.run(round * 1200);
  cpu.addStop(ORIGIN + 1);
  assert.deepEqual([cpu.run(9999), cpu.address, cpu.hl, cpu.de], [true, ORIGIN + 1, 201, 200]);
  cpu.removeStop(ORIGIN + 1);
  memory.bytes.set([0x2b, 0x13, 0x18, 0xfc], 0x10000);
  memory.map(ORIGIN, 0x1000, 0x10000, "ram");
  cpu.run(clock.now + 2400);
  assert.deepEqual([cpu.hl, cpu.de], [101, 300]);
});

test.run();
