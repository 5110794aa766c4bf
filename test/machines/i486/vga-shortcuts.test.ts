// The quick ways to the VGA, which are direct planes, bursts and repeated status reads, against a board that has none.

import assert from "node:assert/strict";
import { crc32 } from "node:zlib";
import fc from "fast-check";
import { test } from "uvu";
import { I486Core } from "../../../machines/cpu/i486/core.ts";
import { VgaBoard } from "../../../machines/vga/board.ts";
import { BASE, bytesOf, INTERPRETED, SEGMENT, START, TRANSLATED } from "./support.ts";

const word = (value) => [value & 0xff, value >> 8];
const upTo = (most) => fc.noBias(fc.nat(most));
const setRegister = (port, index, value) => [0xba, ...word(port), 0xb8, index, value, 0xef];

/** REP MOVS or STOS, of any size, from and to anywhere in the segments. */
const string = fc
  .tuple(upTo(0xffff), upTo(0xffff), upTo(3000), fc.constantFrom("A4", "A5", "66A5", "AA", "AB", "66AB"))
  .map(([si, di, cx, opcode]) => [0xbe, ...word(si), 0xbf, ...word(di), 0xb9, ...word(cx), 0xf3, ...bytesOf(opcode)]);
/** Sums the status in BX and plots it: in al,dx; add bx,ax; test cl,7; jnz +1; stosb; loop. */
const polling = upTo(400).map((reads) => [0xb9, ...word(reads + 1), ...bytesOf("BADA03 EC 01C3 F6C107 7501 AA E2F5")]);
/** Each reads and writes at once: add or xor [es:di], a register of any size; then add bx,[es:di+1]; scasb; loop. */
const mixing = fc
  .tuple(upTo(0xffff), upTo(300), fc.constantFrom("26000D", "26310D", "6626011D"))
  .map(([di, cx, code]) => [
    0xbf,
    ...word(di),
    0xb9,
    ...word(cx + 1),
    ...bytesOf(`${code} 26035D01 AE E2`),
    -7 - code.length / 2,
  ]);
/** REP MOVSB within ES. */
const copying = fc
  .tuple(upTo(0xffff), upTo(0xffff), upTo(3000))
  .map(([si, di, cx]) => [0xbe, ...word(si), 0xbf, ...word(di), 0xb9, ...word(cx), ...bytesOf("26F3A4")]);
const change = fc.oneof(
  upTo(15).map((mask) => setRegister(0x3c4, 2, mask)),
  fc.constantFrom(0x0e, 0x06, 0x02).map((memoryMode) => setRegister(0x3c4, 4, memoryMode)),
  fc.constantFrom(0x40, 0x41, 0x41, 0x42, 0x43, 0x48, 0x50).map((mode) => setRegister(0x3ce, 5, mode)),
  // Set/reset, its enable, the rotation and operation, the read map and the bit mask.
  fc.tuple(fc.constantFrom(0, 1, 3, 4, 8), upTo(255)).map(([index, value]) => setRegister(0x3ce, index, value)),
  fc.constantFrom(0xa000, 0xa800, 0x9f00).map((segment) => [0x68, ...word(segment), 0x07]),
);
const programs = fc
  .array(fc.oneof(string, polling, mixing, copying, change, change), { minLength: 24, maxLength: 24 })
  .map((parts) => [...parts.flat(), 0x68, ...word(START), 0xc3]);

function createBoard(hasShortcuts) {
  const board = new VgaBoard({ onMistake() {} });
  if (!hasShortcuts) [board.card.burst, board.bus.steadyUntil] = [undefined, undefined];
  return board;
}

const noise = (length) => Uint8Array.from({ length }, (_, at) => Math.imul(at, 0x9e3779b1) >>> 24);
const stateOf = (board) => [
  board.clock.now,
  board.clock.takeCost(),
  crc32(board.picture().pixels),
  crc32(board.card.memory.planes),
  board.card.memory.save().latches,
];

function outcomeOf(code, options, hasShortcuts) {
  const board = createBoard(hasShortcuts);
  const cpu = new I486Core(board, options);
  board.memory.bytes.set(noise(0x10000), BASE);
  board.memory.bytes.set(code, BASE + START);
  cpu.jump(SEGMENT, START);
  Object.assign(cpu.regs, { ds: SEGMENT, es: 0xa000, ss: SEGMENT, sp: 0xfffe });
  return Array.from({ length: 4 }, () => {
    cpu.run(board.clock.now + 400_003);
    return [cpu.registers(), ...stateOf(board)];
  });
}

test("random strings, single accesses and polling leave the same registers, cycles, memory and pictures", () => {
  for (const code of fc.sample(programs, { seed: 13, numRuns: Number(process.env.I486_PROGRAMS ?? 8) })) {
    const expected = outcomeOf(code, INTERPRETED, false);
    for (const options of [INTERPRETED, TRANSLATED]) assert.deepEqual(outcomeOf(code, options, true), expected);
  }
});

test("every write mode and logic operation gives the same planes", () => {
  // mov cx,200; lodsb; xchg al,[es:di]; inc di; loop
  const exchange = bytesOf("B9C800 AC 268605 47 E2F9");
  const settings = [0, 1, 2, 3].flatMap((mode) => [0, 1, 2, 3].map((operation) => [0x40 | mode, 9 * operation]));
  const code = [
    setRegister(0x3c4, 4, 0x06),
    bytesOf("BE0040 31FF B9800C F3A4 31FF"),
    ...[setRegister(0x3ce, 0, 0b0110), setRegister(0x3ce, 1, 0b0011), setRegister(0x3ce, 8, 0xe7)],
    ...settings.flatMap(([mode, rotate]) => [setRegister(0x3ce, 5, mode), setRegister(0x3ce, 3, rotate), exchange]),
    bytesOf("EBFE"),
  ].flatMap((bytes) => [...bytes]);
  assert.deepEqual(outcomeOf(code, TRANSLATED, true), outcomeOf(code, INTERPRETED, false));
});

test("writeAll is a write of each byte, from RAM through video memory to ROM", () => {
  const bytes = noise(0x20100);
  const [together, singly] = [createBoard(true), createBoard(false)];
  together.memory.writeAll(0x9ff83, bytes);
  for (const [at, byte] of bytes.entries()) singly.memory.write(0x9ff83 + at, byte);
  assert.deepEqual(stateOf(together), stateOf(singly));
  assert.equal(crc32(together.memory.bytes), crc32(singly.memory.bytes));
});

test.run();
