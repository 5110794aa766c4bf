// Runs single-instruction Z80 vectors from the SingleStepTests set (github.com/SingleStepTests/z80).
// Usage: npx tsx scripts/cpu-vectors/z80.ts FOLDER, where the folder holds z80.json.gz. That file states its format.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { EFFECT, EFFECTS, WZ } from "../../machines/cpu/z80/registers.ts";
import { Z80 } from "../../machines/cpu/z80/z80.ts";
import { Clock } from "../../machines/parts/clock.ts";
import { MemoryMap } from "../../machines/parts/memory-map.ts";
import { restoreAll, saveAll } from "../../machines/parts/state.ts";

type Ram = [address: number, byte: number][];
type Access = [port: number, byte: number, direction: "r" | "w"];
type Case = [name: string, before: number[], ram: Ram, after: number[], ramAfter: Ram, cycles: number, ports: Access[]];
type Values = Record<string, number>;

const SHOWN_FAILURES = 20;
/** Every case runs each way. */
const ENGINES = { interpreted: Number.POSITIVE_INFINITY, "in the loop": 0, "in a region": 0 };
type Engine = keyof typeof ENGINES;

function load(cpu: Z80, { wz, ei, p, q, ...registers }: Values): void {
  for (const [name, value] of Object.entries(registers)) cpu.setRegister(name.replace("_", "'"), value);
  cpu.set(WZ, wz);
  cpu.set(EFFECTS, (ei && EFFECT.delaysInterrupt) | (p && EFFECT.readIff2) | (q && EFFECT.setFlags));
}

function valuesOf(cpu: Z80): Values {
  const { a, f, b, c, d, e, h, l } = cpu;
  const [wz, effects] = [cpu.get(WZ), cpu.get(EFFECTS)];
  return {
    ...Object.fromEntries(Object.entries(cpu.registers()).map(([name, value]) => [name.replace("'", "_"), value])),
    ...{ a, f, b, c, d, e, h, l, wz },
    ei: effects & EFFECT.delaysInterrupt ? 1 : 0,
    p: effects & EFFECT.readIff2 ? 1 : 0,
    q: effects & EFFECT.setFlags ? f : 0,
  };
}

/** Returns what came out wrong. */
function runCase(names: string[], [, before, ram, after, ramAfter, cycles, ports]: Case, engine: Engine): string[] {
  const clock = new Clock(1);
  const memory = new MemoryMap(clock, 0x10000, 0x10000);
  memory.map(0, 0x10000, 0, "ram");
  for (const [address, byte] of ram) memory.write(address, byte);
  const wantedMemory = memory.bytes.slice();
  for (const [address, byte] of ramAfter) wantedMemory[address] = byte;
  const accesses: Access[] = [];
  const bus = {
    in(port: number): number {
      const byte = ports[accesses.length]?.[1] ?? 0xff;
      accesses.push([port, byte, "r"]);
      return byte;
    },
    out: (port: number, byte: number) => void accesses.push([port, byte, "w"]),
  };
  const cpu = new Z80({ clock, memory, bus, interrupt: { pending: false, acknowledge: () => 0xff } });
  load(cpu, Object.fromEntries(names.map((name, index) => [name, before[index]])));
  cpu.warmUpCycles = ENGINES[engine];
  if (engine === "in a region") {
    // A first run is the sample that makes the region.
    const parts = [cpu, memory, clock];
    const saved = saveAll(parts);
    Object.assign(cpu.compiler, { cyclesBetweenSamples: 0, sampleCycles: 1, leastRuns: 1 });
    cpu.run(1);
    cpu.compiler.cyclesBetweenSamples = Number.POSITIVE_INFINITY;
    restoreAll(parts, saved);
    accesses.length = 0;
  }
  cpu.run(1);

  const values = valuesOf(cpu);
  const results = [
    ...names.map((name, index) => [name, values[name], after[index]]),
    ["T-states", clock.now, cycles],
    ["ports", accesses.join(" "), ports.join(" ")],
    ["memory", Buffer.compare(memory.bytes, wantedMemory) === 0 ? "right" : "different", "right"],
  ];
  return results
    .filter(([, got, wanted]) => got !== wanted)
    .map(([what, got, wanted]) => `${what} ${got}, not ${wanted}`);
}

const [folder] = process.argv.slice(2);
if (!folder) {
  console.error("usage: npx tsx scripts/cpu-vectors/z80.ts FOLDER (which holds z80.json.gz)");
  process.exit(2);
}
const { registers, cases }: { registers: string[]; cases: Case[] } = JSON.parse(
  gunzipSync(readFileSync(join(folder, "z80.json.gz"))).toString(),
);
for (const engine of Object.keys(ENGINES) as Engine[]) {
  const results = cases.map((each) => ({ name: each[0], wrong: runCase(registers, each, engine) }));
  const failures = results.filter(({ wrong }) => wrong.length > 0);
  for (const { name, wrong } of failures.slice(0, SHOWN_FAILURES)) console.log(`${name}: ${wrong.join("; ")}`);
  console.log(`z80, ${engine}: ${cases.length - failures.length} of ${cases.length} cases pass`);
  if (failures.length > 0) process.exitCode = 1;
}
