// Translated code against the interpreter: the same registers, memory, cycles, and accesses at the same cycles.

import assert from "node:assert/strict";
import { crc32 } from "node:zlib";
import fc from "fast-check";
import { test } from "uvu";
import { decode } from "../../../machines/cpu/i486/decoder.ts";
import { FIRMWARE, WAITING } from "../../../machines/parts/clock.ts";
import { Fault } from "../../../machines/parts/fault.ts";
import { BASE, bothWays, bytesOf, createPc, INTERPRETED, START, TRANSLATED } from "./support.ts";

/** Set I486_PROGRAMS for a longer search. */
const PROGRAMS = Number(process.env.I486_PROGRAMS ?? 12);
const LENGTH = 120;
const ROM_HANDLER = 0xf0000;
const SERVED = ROM_HANDLER + 6;
/** These would soon leave the loop, or end it. */
const LEAVING = /^(invalid|overlong|jmp|call|ret|iret|int|hlt|movsys|lmsw|lidt)/;

const byte = fc.noBias(fc.nat(255));
const prefixes = fc.constantFrom([], [], [], [], [0x66], [0x0f], [0x66, 0x0f], [0x67], [0x26], [0x64], [0xf3]);
const anyInstruction = fc
  .tuple(prefixes, fc.array(byte, { minLength: 15, maxLength: 15 }))
  .map(([first, rest]) => decode((index) => [...first, ...rest][index] ?? 0))
  .filter(({ form, operands }) => !LEAVING.test(form.name) && operands[0]?.kind !== "relative")
  .map(({ bytes }) => bytes);
const place = fc.noBias(fc.nat(LENGTH));
const instruction = fc.oneof(
  { weight: 20, arbitrary: anyInstruction },
  // A short conditional jump; "xor [cs:place], byte" on the program itself; a call to "ret"; "push fs" and "pop es".
  { weight: 2, arbitrary: fc.tuple(fc.nat(15), fc.integer({ min: -12, max: 12 })).map(([n, by]) => [0x70 + n, by]) },
  { weight: 1, arbitrary: fc.tuple(place, byte).map(([at, bits]) => [0x2e, 0x80, 0x36, at, START >> 8, bits]) },
  { weight: 1, arbitrary: fc.constantFrom([0xe8, 2, 0, 0xeb, 1, 0xc3], [0x0f, 0xa0, 0x07]) },
  // "int 21h", and what may let an interrupt in: "cli; nop; sti" and "pushf; cli; popf".
  { weight: 2, arbitrary: fc.constantFrom([0xcd, 0x21, 0x90], [0xfa, 0x90, 0xfb], [0x9c, 0xfa, 0x9d]) },
);
const loops = fc
  .array(instruction, { minLength: 60, maxLength: 60 })
  .map((list) => [...list.flat().slice(0, LENGTH), ...bytesOf("90".repeat(10)), 0xe9, -(LENGTH + 13), 0xff]);

/** Every vector leads to a handler that returns a byte further on, so that exceptions do not end the program. */
function outcomeOf(code, options, { steps = false, frames = 12 } = {}) {
  const pc = createPc(code, options);
  const { cpu, clock, regs, memory, log } = pc;
  memory.bytes.set(bytesOf("55 89E5 FF4602 5D CF"), ROM_HANDLER);
  for (let vector = 0; vector < 256; vector++) pc.setVector(vector, vector === 8 ? 7 : 0, ROM_HANDLER >> 4);
  // Firmware works before the handler's "pop bp", and now and then does that itself.
  const serve = (address) => {
    log.push(`served ${address} at ${clock.now}`);
    clock.spend(FIRMWARE, 60);
    if (regs.ax++ % 4 !== 0) return false;
    regs.bp = cpu.pop();
    cpu.jump(regs.cs, regs.ip + 1);
    return true;
  };
  cpu.addStop(SERVED);
  if (!steps) cpu.serveAt([SERVED], serve);
  pc.startTimer(997);
  cpu.stopsEverywhere = steps;
  for (let frame = 0; frame < frames; frame++) {
    pc.restart();
    Object.assign(regs, { fs: 0xa000, interrupts: true, trap: false, ecx: regs.cl });
    const end = clock.now + 3000;
    try {
      while (cpu.run(end)) if (cpu.address !== SERVED || !serve(SERVED)) cpu.step();
      assert.ok(clock.now >= end);
    } catch (error) {
      if (!(error instanceof Fault)) throw error;
      log.push(error.message);
    }
    log.push(JSON.stringify([cpu.registers(), clock.now, clock.takeCost(), cpu.calls()]));
  }
  // FNSAVE shows the x87's state.
  pc.poke(START, "DD360080");
  pc.restart();
  regs.trap = false;
  cpu.step();
  return [...log, crc32(memory.bytes)];
}

function assertSameBothWays(code, settings) {
  const expected = outcomeOf(code, INTERPRETED, settings);
  for (const outcome of [
    outcomeOf(code, { hotRuns: 3 }, settings),
    outcomeOf(code, {}, { ...settings, steps: true }),
  ]) {
    const first = expected.findIndex((entry, index) => entry !== outcome[index]);
    assert.equal(outcome[first], expected[first], `${Buffer.from(code).toString("hex")}, entry ${first}`);
  }
}

test("random loops that rewrite themselves run the same translated, interpreted and stepped", () => {
  for (const code of fc.sample(loops, { seed: 486, numRuns: PROGRAMS })) assertSameBothWays(code);
});

test("any bytes at all advance the clock or end in a Fault, and run the same each way", () => {
  const noise = fc.array(byte, { minLength: 400, maxLength: 400 });
  for (const code of fc.sample(noise, { seed: 87, numRuns: PROGRAMS / 2 })) assertSameBothWays(code, { frames: 8 });
});

test("a block whose loads leave RAM, or whose division fails, only after it was translated", () => {
  const code = `
    43 8CD8 00DC 8EC0   ; 100 inc bx; mov ax,ds; add ah,bl; mov es,ax
    26 0216 0000        ;     add dl,[es:0]
    88D9 F6D1 80E180    ;     mov cl,bl; not cl; and cl,80h
    31C0 F6F9 EBE7      ;     xor ax,ax; idiv cl, whose second byte is stc; jmp 100h`;
  assertSameBothWays([...bytesOf(code)], { frames: 8 });
});

test("a translated access that reaches one byte past RAM takes that byte from the device", () => {
  // Mov ax,9000h; mov es,ax; mov si,FFF0h; then, until SI is FFFEh: mov eax,[es:si] or its opposite; inc si.
  for (const access of ["8B04", "8904"]) {
    bothWays(`B80090 8EC0 BEF0FF 2666${access} 46 83FEFE 75F6 F4`, ({ run, log }) => {
      run();
      assert.match(log.join(), /^\d+ (read 0|write 0 0)$/);
    });
  }
});

test("a loop that patches its own immediate and its next opcode on every pass", () => {
  const code = `
    B9 204E        ; 100 mov cx,20000
    89 0E 0801     ; 103 mov [108h],cx
    05 0000        ; 107 add ax,0
    80 36 0F01 08  ; 10A xor byte [10Fh],8
    43             ; 10F inc bx, or dec bx
    01 DA          ;     add dx,bx
    E2 EF F4       ;     loop 103h; hlt`;
  bothWays(code, ({ run, regs }) => {
    run(1e6);
    assert.deepEqual([regs.ax, regs.bx, regs.dx], [((20_000 * 20_001) / 2) % 0x10000, 0, 0x10000 - 10_000]);
  });
});

test("code that is written from outside, or restored, takes effect at once", () => {
  const { run, regs, memory } = createPc("B0 01 EB FC", TRANSLATED);
  const saved = memory.save();
  run();
  memory.bytes[BASE + START + 1] = 2;
  run(10);
  assert.equal(regs.al, 2);
  memory.restore(saved);
  run(10);
  assert.equal(regs.al, 1);
});

test("the same bytes run rightly under another CS", () => {
  const { cpu, run, regs } = createPc("E8 0000 58 EB FA", TRANSLATED);
  run();
  cpu.jump(regs.cs + 1, START - 16);
  run();
  assert.equal(regs.ax, START - 16 + 3);
});

test("a stop in the middle of translated code is honoured, and counted", () => {
  const { cpu, run } = createPc("40 43 EB FC");
  const address = BASE + START + 1;
  run();
  cpu.addStop(address);
  cpu.addStop(address);
  cpu.removeStop(address);
  assert.deepEqual([run(), cpu.address, run()], [true, address, true]);
  cpu.removeStop(address);
  assert.equal(run(), false);
});

test("a served stop gives way to another stop there, and serving can end the run", () => {
  bothWays("40 43 EB FC", ({ cpu, run, regs, clock }) => {
    const address = BASE + START + 1;
    cpu.addStop(address);
    cpu.serveAt([address], () => regs.ax === 5 && !cpu.endRun());
    assert.deepEqual([run(), regs.bx, clock.now], [false, 4, 21]);
    cpu.addStop(address);
    assert.deepEqual([run(), cpu.address], [true, address]);
  });
});

test("more regions than are kept still run rightly", () => {
  const { run, regs } = createPc(`${"40".repeat(50)} 43 83FB03 75C8 F4`, { ...TRANSLATED, mostRegions: 8 });
  run();
  assert.deepEqual([regs.ax, regs.bx], [150, 3]);
});

test("code is translated if it runs often, and not for having run long", () => {
  const modulesFor = (cyclesBetweenRuns) => {
    const { run, restart, clock } = createPc("40 43 ; inc ax; inc bx");
    const { Module } = WebAssembly;
    let modules = 0;
    WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => ++modules && new Module(bytes) });
    try {
      for (let count = 0; count < 500; count++) {
        restart();
        run(2);
        clock.passUntil(clock.now + cyclesBetweenRuns, WAITING);
      }
    } finally {
      WebAssembly.Module = Module;
    }
    return modules;
  };
  assert.ok(modulesFor(66_000) > 0);
  assert.equal(modulesFor(660_000), 0);
});

test.run();
