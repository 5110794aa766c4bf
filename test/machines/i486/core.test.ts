// What single-instruction vectors cannot show: time, interrupts, faults, and the debugger's view.

import assert from "node:assert/strict";
import { test } from "uvu";
import { decode } from "../../../machines/cpu/i486/decoder.ts";
import { isX87 } from "../../../machines/cpu/i486/forms.ts";
import { descriptionOf } from "../../../machines/cpu/i486/instructions/index.ts";
import { Fault } from "../../../machines/parts/fault.ts";
import { BASE, bothWays, createPc, PORT_WAIT, SEGMENT, START, TIMER_VECTOR, VIDEO_WAIT } from "./support.ts";

const HANDLER = 0x800;
const HLT_CYCLES = 4;

/** Gives the vector a handler that halts. Returns a function that reads the offset which the interrupt pushed. */
function catchVector({ poke, setVector, regs, peek }, vector) {
  poke(HANDLER, "F4");
  setVector(vector, HANDLER);
  return () => (regs.ip === HANDLER + 1 ? peek(regs.sp, 2).readUInt16LE() : undefined);
}

test("every form in the opcode tables has a description", () => {
  for (const first of [[], [0x0f]])
    for (let both = 0; both < 0x10000; both += isX87(both >> 8) ? 1 : 8) {
      const instruction = decode((index) => [...first, both >> 8, both & 0xff][index] ?? 0);
      assert.ok(descriptionOf(instruction), instruction.form.name);
    }
});

test("instructions take their published cycles", () => {
  const registers = { ax: 100, bx: 0x00ff, cx: 10, dx: 0, si: 0x4000, di: 0x5000 };
  const cases = [
    ["add ax,bx", "01D8", 1],
    ["add ax,[bx]", "0307", 2],
    ["add [bx],ax", "0107", 3],
    ["add [es:bx+si],eax: two prefixes and an index", "26660100", 6],
    ["shl ax,4", "C1E004", 2],
    ["shl ax,cl", "D3E0", 3],
    ["mul dx, by 0", "F7E2", 13],
    ["mul bl, by 8 bits", "F6E3", 18],
    ["imul ax,ax,-1", "6BC0FF", 15],
    ["imul ax,ax,7FFFh", "69C0FF7F", 25],
    ["div bl", "F6F3", 16],
    ["div bx", "F7F3", 24],
    ["idiv ebx", "66F7FB", 44],
    ["jnz, taken", "7500", 3],
    ["jz, not taken", "7400", 1],
    ["loop, taken", "E200", 7],
    ["call", "E80000", 3],
    ["enter 0,2", "C8000002", 23],
    ["movsw", "A5", 7],
    ["rep movsw", "F3A5", 12 + 3 * 10],
    ["rep stosd", "66F3AB", 1 + 7 + 4 * 10],
    ["xor cx,cx; rep stosb", "31C9F3AA", 1 + 5],
    ["mov cx,1000; rep movsb", "B9E803F3A4", 1 + 12 + 3 * 1000],
    ["in al,dx", "EC", 14 + PORT_WAIT],
    ["out dx,ax", "EF", 16 + 2 * PORT_WAIT],
    ["push 0A000h; pop es; stosw", "6800A007AB", 1 + 3 + 5 + 2 * VIDEO_WAIT],
    ["fld1; fdiv st0,st0", "D9E8D8F0", 4 + 73],
  ];
  bothWays("", ({ cpu, regs, run, clock, poke, restart }) => {
    for (const [index, [name, code, cycles]] of cases.entries()) {
      // Each has an address of its own, so that it is translated afresh.
      const offset = 0x1000 + 0x20 * index;
      poke(offset, `${code} F4`);
      restart();
      cpu.jump(SEGMENT, offset);
      Object.assign(regs, { eax: 0, flags: 0 }, registers);
      run();
      const cost = clock.takeCost();
      assert.equal(cost.code + cost.ports + cost.copies - HLT_CYCLES, cycles, name);
    }
  });
});

test("a device sees the clock at the end of the instruction, and a word as two bytes", () => {
  bothWays("BAC403 B8020F EF F4", ({ run, log }) => {
    run();
    assert.deepEqual(log, [`${18 + PORT_WAIT} out 964 2`, `${18 + 2 * PORT_WAIT} out 965 15`]);
  });
});

test("an interrupt waits for the instruction after STI, MOV SS and POP SS, but not after POPF", () => {
  for (const [code, returnsTo] of [
    ["FB 40 40", 2],
    ["FB 8ED0 40 40", 4],
    ["16 FB 17 40 40", 4],
    ["680002 9D 40", 4],
    ["FB FA 40 F4", undefined],
  ])
    bothWays(code, (pc) => {
      const pushed = catchVector(pc, TIMER_VECTOR);
      pc.regs.ax = SEGMENT;
      pc.interrupt.pending = true;
      pc.run();
      assert.equal(pushed(), returnsTo && START + returnsTo, code);
    });
});

test("HLT waits for an interrupt, on the waiting account", () => {
  bothWays("FB F4 F4", (pc) => {
    const pushed = catchVector(pc, TIMER_VECTOR);
    pc.startTimer(5000);
    pc.run(5030);
    assert.deepEqual([pushed(), pc.log[0]], [START + 2, `5000 interrupt ${BASE + START + 2}`]);
    assert.equal(pc.clock.takeCost().waiting, 5000 - 5 - HLT_CYCLES);
  });
});

test("a repeated instruction is interrupted between elements, and goes on after", () => {
  bothWays("FB B9E803 BF0040 B007 F3AA FA F4", (pc) => {
    pc.poke(HANDLER, "89CB CF");
    pc.setVector(TIMER_VECTOR, HANDLER);
    pc.startTimer(3015);
    pc.run(5000);
    assert.deepEqual([pc.regs.bx, pc.regs.cx], [1000 - (3015 - 8 - 7) / 4, 0]);
    assert.deepEqual(pc.peek(0x4000, 1001), Buffer.alloc(1001, 7).fill(0, 1000));
  });
});

test("how a run is cut up changes no cycle", () => {
  const costs = [100_000, 7].map((slice) => {
    const { cpu, clock } = createPc("B9E803 BF0040 26F3A5 F4");
    while (clock.now < 5000) cpu.run(clock.now + slice);
    return clock.takeCost().code;
  });
  assert.deepEqual(costs, [2 + 13 + 3000 + HLT_CYCLES, costs[0]]);
});

test("REP MOVSB onto the bytes ahead repeats them, and wraps in its segment", () => {
  bothWays("BE0040 BF0240 B92800 F3A4 BFF0FF B92000 B009 F3AA F4", ({ poke, peek, run }) => {
    poke(0x4000, "0102");
    run();
    assert.deepEqual(peek(0x4000, 42), Buffer.alloc(42, "0102", "hex"));
    assert.deepEqual([peek(0xfff0, 17), peek(0, 17)], Array(2).fill(Buffer.alloc(17, 9).fill(0, 16)));
  });
});

test("the trap flag traps after each instruction, each element, and not after MOV SS", () => {
  bothWays("B90200 8CD0 680001 9D 90 8ED0 90 F3AC FA F4", (pc) => {
    // The handler logs the low byte of its return offset.
    pc.poke(HANDLER, "50 89E5 8A4602 EE 58 CF");
    pc.setVector(1, HANDLER);
    pc.run();
    const offsets = pc.log.map((entry) => Number(entry.split(" ").at(-1)));
    assert.deepEqual(offsets.slice(0, 5), [10, 13, 13, 15, 16]);
  });
});

test("exceptions return to the instruction that raised them, which has changed nothing", () => {
  for (const [name, code, vector] of [
    ["div by 0", "F7F3", 0],
    ["idiv of -32768 by -1", "F7F9", 0],
    ["aam 0", "D400", 0],
    ["cpuid", "0FA2", 6],
    ["mov cs,ax", "8EC8", 6],
    ["lock add ax,bx", "F001D8", 6],
    ["lea ax,bx", "8DC3", 6],
    ["a 32-bit address past real mode's", "678B0500002000", 13],
    ["a 32-bit jump past the segment", "66E900000100", 13],
    ["16 bytes", `${"26".repeat(15)}90`, 13],
  ])
    bothWays(`90 ${code}`, (pc) => {
      const pushed = catchVector(pc, vector);
      Object.assign(pc.regs, { ax: 0x8000, dx: 0xffff, cx: 0xffff });
      pc.run();
      assert.deepEqual([pushed(), pc.regs.ax, pc.regs.dx], [START + 1, 0x8000, 0xffff], name);
    });
});

test("what is not modelled is a Fault, at its instruction, with the clock up to date", () => {
  for (const [code, message] of [
    ["0F22C0", /protected mode/],
    ["0F01F0", /protected mode/],
    ["0F23F8", /DR7/],
    ["0F26F0", /test registers/],
  ])
    bothWays(`B001 ${code}`, ({ run, cpu, clock }) => {
      assert.throws(run, (error) => error instanceof Fault && message.test(error.message));
      assert.equal(cpu.address, BASE + START + 2);
      assert.ok(clock.now > 1);
    });
  assert.throws(createPc("EA000000A0").run, /neither RAM nor ROM/);
});

test("it shows itself to be a 486 in real mode, without CPUID", () => {
  bothWays("666800F02400 669D 669C 6658 0F01E3 F4", ({ run, regs }) => {
    run();
    assert.deepEqual([regs.eax, regs.bx], [0x4_7002, 0x10]);
  });
});

test("calls() lists near calls, far calls and interrupts until they return or are abandoned", () => {
  const code = `
    E8 0100 F4        ; 100 call 104h
    E8 0000 58 50     ; 104 call 107h, whose return address is popped, and pushed again as data
    58 50 9A 10010010 ; 109 call 1000:0110
    CD 21 F4          ; 110 int 21h`;
  bothWays(code, (pc) => {
    pc.poke(0x108, "53");
    pc.poke(0x10a, "53");
    catchVector(pc, 0x21);
    pc.run();
    const offsets = () => pc.cpu.calls().map(({ from, to }) => [from - BASE, to - BASE]);
    const outer = [
      [0x10b, 0x110],
      [0x100, 0x104],
    ];
    assert.deepEqual(offsets(), [[0x110, HANDLER], ...outer]);
    pc.cpu.returnFromInterrupt();
    assert.deepEqual(offsets(), outer);
  });
});

test("a saved state can be restored many times, in the middle of a repetition", () => {
  const { cpu, clock, memory, run, peek } = createPc("D9EB E80000 B9E803 BF0040 F3AB DB3E0030 F4");
  run(500);
  const parts = [cpu, clock, memory];
  const saved = parts.map((part) => part.save());
  const finish = () => {
    run();
    return [cpu.registers(), cpu.calls(), clock.takeCost(), peek(0x3000, 10)];
  };
  const first = finish();
  assert.equal(first[1].length, 1);
  for (const _ of [1, 2]) {
    for (const [index, part] of parts.entries()) part.restore(saved[index]);
    assert.deepEqual(finish(), first);
  }
});

test("registers are set by name and by part, and addresses read as segment and offset", () => {
  const { cpu } = createPc("");
  assert.deepEqual(
    [cpu.setRegister("eax", -1), cpu.setRegister("ah", 0x12), cpu.setRegister("hl", 0)],
    [true, true, false],
  );
  assert.equal(cpu.registers().eax, 0xffff12ff);
  assert.deepEqual(
    [BASE + START, 0xf1234, 0x10ffef].map((address) => cpu.formatAddress(address)),
    ["1000:0100", "F000:1234", "FFFF:FFFF"],
  );
});

test.run();
