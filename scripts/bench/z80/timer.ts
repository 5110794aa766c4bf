// Does with our core what baseline.c does with libz80ex. Usage: timer CYCLES TIMER_PERIOD IMAGE...
// It is bundled and run in a plain Node, as the product is: tsx's loader slows every typed array access.

import { readFileSync } from "node:fs";
import { Z80 } from "../../../machines/cpu/z80/z80.ts";
import { Clock } from "../../../machines/parts/clock.ts";
import { MemoryMap } from "../../../machines/parts/memory-map.ts";

const [cycles, period, ...images] = process.argv.slice(2);

function time(image: string): object {
  const clock = new Clock(6_000_000);
  const memory = new MemoryMap(clock, 0x10000, 0x10000);
  memory.map(0, 0x10000, 0, "ram");
  memory.bytes.set(readFileSync(image));
  const interrupt = { pending: false, acknowledge: () => 0xff };
  const timer = clock.timer(() => {
    interrupt.pending = true;
    timer.set(clock.now + Number(period));
  });
  timer.set(Number(period));
  const out = (port: number): void => {
    if ((port & 0xff) === 3) interrupt.pending = false;
  };
  const cpu = new Z80({ clock, memory, interrupt, bus: { in: () => 0xff, out } });

  const before = process.cpuUsage();
  cpu.run(Number(cycles));
  const { user, system } = process.cpuUsage(before);
  return { seconds: (user + system) / 1e6, end: [clock.now, cpu.pc, cpu.hl] };
}

console.log(JSON.stringify(images.map(time)));
