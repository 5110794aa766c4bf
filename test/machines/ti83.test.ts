import assert from "node:assert/strict";
import { test } from "uvu";
import { coloursOf } from "../../machines/parts/picture.ts";
import { bareMachine } from "../support.ts";

const SECOND = 6_000_000;

function calculator(lcd) {
  const m = bareMachine("ti83", { lcd });
  const send = (port, ...bytes) => bytes.map((byte) => [m.wait(60), m.out(port, byte)]);
  return Object.assign(m, {
    send,
    topLeft: (byte) => [send(0x10, 0x80, 0x20), send(0x11, byte)],
    /** Runs one frame, and returns the green of the first four pixels. */
    frame(call = () => {}) {
      m.board.startFrame();
      call();
      m.board.finishFrame();
      return [...coloursOf(m.board.picture()).subarray(0, 4)].map((colour) => (colour >> 8) & 255);
    },
  });
}

function interruptsPerSecond(rate, mask) {
  const m = bareMachine("ti83");
  let count = 0;
  m.onIrq(0, () => [count++, m.out(3, 8), m.out(3, mask)]);
  m.out(4, rate);
  m.out(3, mask);
  m.wait(SECOND + 500);
  return count;
}

test("the driver is busy for exactly 60 cycles, and a lost write is reported once", () => {
  const m = calculator();
  m.out(0x11, 0x80);
  m.wait(49);
  m.out(0x11, 0x80);
  assert.deepEqual(m.mistakes, []);
  m.wait(48);
  m.out(0x11, 0x80);
  m.out(0x10, 0x02);
  m.out(0x10, 0x03);
  assert.equal(m.mistakes.length, 1);
  assert.match(m.mistakes[0].message, /came 59 cycles after/);
});

test("the timers run at their measured rates, and only when enabled", () => {
  assert.deepEqual(
    [0, 2, 4, 6].map((rate) => interruptsPerSecond(rate, 0x0a)),
    [600, 257, 164, 120],
  );
  assert.deepEqual(
    [0x10, 0x12, 0x14, 0x16].map((rate) => interruptsPerSecond(rate, 0x0a)),
    [540, 231, 147, 108],
  );
  assert.deepEqual(
    [0x08, 0x0c, 0x0e].map((mask) => interruptsPerSecond(0x16, mask)),
    [0, 216, 324],
  );
});

test("ON interrupts when enabled, and stays pending until there is a handler", () => {
  const m = bareMachine("ti83");
  m.board.setKey("on", true);
  m.board.setKey("on", false);
  assert.equal(m.in(3), 0x08);
  m.out(3, 0x09);
  m.board.setKey("on", true);
  const seen = [];
  m.onIrq(0, () => [seen.push(m.in(3)), m.out(3, 0x08)]);
  assert.deepEqual(seen, [0x01]);
});

test("a handler that does not acknowledge is called again, and reported", () => {
  const m = bareMachine("ti83");
  let calls = 0;
  m.onIrq(0, () => calls++);
  m.out(3, 0x0a);
  m.halt();
  assert.ok(calls > 10);
  assert.deepEqual(
    m.mistakes.map(({ kind }) => kind),
    ["missing-eoi"],
  );
});

test("halt faults where the calculator would sleep for good", () => {
  const m = bareMachine("ti83");
  assert.throws(() => m.halt(), /never wakes/);
  m.out(3, 0x02);
  assert.throws(() => m.halt(), /turns the calculator off/);
});

test("ghosting follows a chain of held keys", () => {
  const m = bareMachine("ti83");
  for (const key of ["down", "enter", "add", "3", "9"]) m.board.setKey(key, true);
  m.out(1, 0xfe);
  assert.equal(m.in(1), 0xf4);
});

for (const [source, cycle] of [
  ["frame", 2],
  ["frame", 3],
  ["timer", 3],
]) {
  test(`the glass shows a ${cycle}-phase flicker from the ${source} as steady, evenly spaced grays`, () => {
    const m = calculator("glass");
    let phase = 0;
    // Pixel n is dark for n phases of each cycle.
    const draw = () => m.topLeft(0x7f >> (phase++ % cycle));
    if (source === "timer") [m.onIrq(0, () => [m.out(3, 8), m.out(3, 0x0a), draw()]), m.out(3, 0x0a)];
    const frames = Array.from({ length: 100 }, () => m.frame(source === "frame" ? draw : undefined)).slice(8);
    assert.equal(new Set(frames.map(String)).size, 1);
    const [grays] = frames;
    for (let n = 1; n < cycle; n++)
      assert.ok(Math.abs(grays[n] - (grays[0] + ((grays[cycle] - grays[0]) * n) / cycle)) <= 1);
    assert.ok(grays[0] - grays[cycle] > 140);
  });
}

test("the glass shows what a slow guest has just drawn", () => {
  const m = calculator("glass");
  const [light, dark] = m.frame(() => [m.work(400_000), m.topLeft(0x40)]);
  assert.ok(light - dark > 140);
  assert.deepEqual(m.frame(() => [m.work(1_200_000), m.topLeft(0x80)]).slice(0, 2), [dark, light]);
});

test("contrast darkens the glass, and leaves the exact bits alone", () => {
  const at = (lcd, contrast) => {
    const m = calculator(lcd);
    return m.frame(() => [m.send(0x10, 0xc0 + contrast), m.topLeft(0x40)]).slice(0, 2);
  };
  const [faint, normal, dark] = [5, 40, 63].map((contrast) => at("glass", contrast));
  assert.ok(faint[0] > normal[0] && normal[0] > dark[0] && faint[1] > normal[1] && normal[1] > dark[1]);
  assert.ok(faint[0] - faint[1] < 10);
  assert.deepEqual(at("bits", 0), at("bits", 63));
});

test.run();
