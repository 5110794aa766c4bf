import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import fc from "fast-check";
import { test } from "uvu";
import { createRegisters, REGISTER_BYTES } from "../../machines/cpu/i486/registers.ts";
import { linear, RealMemory } from "../../machines/firmware/bios/real-memory.ts";
import { VideoBios } from "../../machines/firmware/video/video-bios.ts";
import { FIRMWARE } from "../../machines/parts/clock.ts";
import { Fault } from "../../machines/parts/fault.ts";
import { VGA } from "../../machines/vga/board.ts";

const BUFFER = 0x50000;

/** `call` takes AX, BX, CX, DX and BP in hex. ES points at 4 KB of patterned bytes, for fonts, strings and colours. */
function biosPc() {
  const board = VGA.create({});
  const { bus, clock } = board;
  const [cpu, memory] = [createRegisters(new ArrayBuffer(REGISTER_BYTES)), new RealMemory(board.memory)];
  const spend = (cycles) => clock.spend(FIRMWARE, cycles);
  const notes = [];
  const note = (text) => notes.push(text);
  const bios = new VideoBios({ cpu, memory, bus, clock, spend, note, unmodelled: (what) => new Fault(what) });
  bios.boot();
  for (let at = 0; at < 0x1000; at++) memory.setU8(BUFFER + at, (at * 73) >> 2);
  const call = (text) => {
    const [ax, bx = 0, cx = 0, dx = 0, bp = 0] = text.split(" ").map((word) => Number.parseInt(word, 16));
    Object.assign(cpu, { ax, bx, cx, dx, bp, es: BUFFER >> 4 });
    bios.serve();
    return cpu;
  };
  const picture = () => [clock.passUntil(clock.now + 3e6), board.picture()][1];
  return { card: board.card, cpu, memory, call, picture, notes };
}

const bytesOf = (...words) => new Uint8Array(Uint16Array.from(words).buffer);
const checksum = (bytes) => bytes.reduce((sum, byte) => (sum * 31 + byte) & 0xffff, 0);

/** The CGA's 16 KB; or 64,000 bytes as each read map shows them, from plane 3 down. */
function memoryChecksum({ card, memory }) {
  const mode = memory.u8(0x449);
  if (mode < 7) return checksum(memory.bytes(0xb8000, 0x4000));
  const bytes = new Uint8Array(card.memory.planes.slice().buffer);
  let sum = 0;
  for (let plane = 3; plane >= 0; plane--) {
    for (let at = 0; at < 64_000; at++) {
      sum = (sum * 31 + bytes[mode === 0x13 ? (at & ~3) * 4 + (at & 3) : at * 4 + plane]) & 0xffff;
    }
  }
  return sum;
}

function stateOf(pc) {
  const { card, cpu, memory } = pc;
  const state = {
    registers: bytesOf(cpu.ax, cpu.bx, cpu.cx, cpu.dx),
    dataArea: [...memory.bytes(0x449, 28), ...memory.bytes(0x484, 3)],
    crtc: card.crtc.values,
    attribute: card.attribute.values.filter((_, index) => index !== 0x12),
    dac: bytesOf(checksum(card.dac.colours().levels.subarray(0, 64 * 3))),
    memory: bytesOf(memoryChecksum(pc)),
  };
  return Object.fromEntries(Object.entries(state).map(([name, bytes]) => [name, Buffer.from(bytes).toString("hex")]));
}

const recorded = JSON.parse(readFileSync("test/fixtures/conformance/video-bios.json", "utf8"));
for (const [name, calls] of Object.entries(recorded)) {
  test(`as in DOSBox: ${name}`, () => {
    const [pc, expected] = [biosPc(), {}];
    for (const step of calls) {
      pc.call(step.call);
      assert.deepEqual({ call: step.call, ...stateOf(pc) }, Object.assign(expected, step));
    }
  });
}

test("text shows the glyphs that the font pointers lead to, with 25, 28, 43 or 50 rows", () => {
  const screens = [
    [[], "0600", 16, 25, 400],
    [["1111"], "0200", 14, 28, 392],
    [["1201 30", "0003", "1112"], "0300", 8, 43, 344],
    [["1112"], "0300", 8, 50, 400],
  ];
  for (const [setUp, font, height, rows, lines] of screens) {
    const { call, memory, picture } = biosPc();
    for (const text of [...setUp, "0100 0 2000", `0200 0 0 ${(rows - 1).toString(16)}00`, "0E67"]) call(text);
    const { es, bp, cx, dl } = call(`1130 ${font}`);
    const { width, pixels, ...shown } = picture();
    assert.deepEqual([cx, dl + 1, shown.height], [height, rows, lines]);
    const glyph = memory.bytes(linear(es, bp) + 0x67 * height, height);
    const rowAt = (y) => pixels.subarray(y * width, y * width + 8).reduce((bits, ink) => (bits << 1) | (ink & 1), 0);
    assert.ok(glyph.some(Boolean));
    assert.deepEqual(
      glyph.map((_, y) => rowAt(lines - height + y)),
      glyph,
    );
  }
});

test("F000:FA6E has the font that graphics modes print in, and a printed character reads back", () => {
  const { call, memory } = biosPc();
  call("0013");
  call("0952 5 1");
  const printed = memory.bytes(0xa0000, 8).reduce((bits, colour) => (bits << 1) | (colour & 1), 0);
  assert.equal(printed, memory.u8(0xffa6e + 0x52 * 8));
  assert.equal(call("0800").al, 0x52);
});

test("the adapter's state is reported, saved and restored", () => {
  const pc = biosPc();
  const { call, memory } = pc;
  call("0092");
  assert.equal(call("1B00").al, 0x1b);
  assert.deepEqual([...memory.bytes(BUFFER + 0x22, 9)], [30, 16, 0, 8, 0, 16, 0, 1, 3]);
  assert.equal(call("1C00 0 7").bx, 14);
  call("1C01 0 7");
  const saved = { ...stateOf(pc), registers: 0 };
  call("0093");
  call("1C02 0 7");
  assert.deepEqual({ ...stateOf(pc), registers: 0 }, saved);
});

test("VESA is absent to a program that asks, and a fault to one that goes ahead", () => {
  const { call, notes } = biosPc();
  assert.equal(call("4F00").ax, 0x4f00);
  assert.match(notes[0], /VESA/);
  assert.throws(() => call("4F02 101"), /VESA/);
  assert.throws(() => call("006A"), /Super VGA mode 6Ah/);
});

test("any call, with any data area, returns or is a fault", () => {
  const word = fc.oneof(fc.nat(0xffff), fc.nat(0x30));
  const anyCall = fc.tuple(fc.nat(0x1c), fc.nat(0x24), word, fc.nat(300), word, fc.nat(0x41), fc.nat(255));
  let served = 0;
  const check = (calls) => {
    const { call, memory, picture } = biosPc();
    for (const [ah, al, bx, cx, dx, field, value] of calls) {
      if (field > 0) memory.setU8(0x449 + field, value);
      try {
        call([(ah << 8) | al, bx, cx, dx].map((number) => number.toString(16)).join(" "));
        served++;
      } catch (error) {
        if (!(error instanceof Fault)) throw error;
      }
    }
    assert.ok(picture().pixels.length > 0);
  };
  fc.assert(fc.property(fc.array(anyCall, { minLength: 40, maxLength: 40 }), check), { seed: 1, numRuns: 15 });
  assert.ok(served > 300);
});

test.run();
