import assert from "node:assert/strict";
import { test } from "uvu";
import { bareMachine } from "../support.ts";

const SECOND = 66_000_000;
const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => `Key${letter}`);

function listening({ reads = true, endsInterrupt = true } = {}) {
  const m = bareMachine("vga");
  const received = [];
  m.onIrq(1, () => {
    received.push(reads ? m.in(0x60) : "irq");
    if (endsInterrupt) m.out(0x20, 0x20);
  });
  const press = (...keys) => keys.map((key) => m.board.setKey(key, true));
  return { m, received, press };
}

function ticking(...setUp) {
  const m = bareMachine("vga");
  const ticks = [];
  m.onIrq(0, () => [ticks.push(m.cycles), m.out(0x20, 0x20)]);
  for (const [port, value] of setUp) m.out(port, value);
  const count = () => {
    m.out(0x43, 0);
    return m.in(0x40) | (m.in(0x40) << 8);
  };
  return { m, ticks, count };
}

const divisor = (value) => [
  [0x40, value & 255],
  [0x40, value >> 8],
];
const pitCycles = (ticks) => (ticks * SECOND) / 1193182;

test("a handler that skips the read of 60h stalls until something reads it", () => {
  const { m, received, press } = listening({ reads: false });
  press("KeyA", "KeyB");
  assert.deepEqual([received.length, m.in(0x64) & 1], [1, 1]);
  assert.equal(m.in(0x60), 30);
  m.wait(10);
  assert.equal(received.length, 2);
  assert.deepEqual([m.in(0x60), m.in(0x60), m.in(0x64) & 1], [48, 48, 0]);
});

test("a handler that skips the EOI stalls its line, though not the timer above it, and is reported", () => {
  const { m, received, press } = listening({ endsInterrupt: false });
  let ticks = 0;
  m.onIrq(0, () => [ticks++, m.out(0x20, 0x20)]);
  press("KeyA", "KeyB", "KeyC");
  m.wait(SECOND / 4);
  assert.deepEqual([received, ticks], [[30], 4]);
  m.out(0x20, 0x0b);
  assert.equal(m.in(0x20), 2);
  m.out(0x20, 0x61);
  assert.deepEqual(received, [30, 48]);
  m.board.startFrame();
  m.board.finishFrame();
  assert.deepEqual(
    m.mistakes.map(({ kind }) => kind),
    ["missing-eoi"],
  );
});

test("an EOI missed while the board idles is reported in that frame", () => {
  const m = bareMachine("vga");
  m.onIrq(0, () => {});
  const reported = [1, 2].map(() => [m.board.startFrame(), m.board.finishFrame(), m.mistakes.length].at(-1));
  assert.deepEqual(reported, [0, 1]);
});

test("a timer left in service holds the keyboard back", () => {
  const { m, received, press } = listening();
  m.onIrq(0, () => {});
  m.halt();
  press("KeyA");
  assert.deepEqual(received, []);
  m.out(0x20, 0x20);
  assert.deepEqual(received, [30]);
});

test("a masked line shows in the request register, and unmasking delivers in order", () => {
  const { m, received, press } = listening();
  m.out(0x21, m.in(0x21) | 2);
  press("KeyA", "ArrowUp");
  assert.deepEqual([received, m.in(0x20) & 2], [[], 2]);
  m.out(0x21, 0);
  assert.deepEqual(received, [30, 0xe0, 72]);
});

test("the timer outranks the keyboard, and handlers do not nest", () => {
  const m = bareMachine("vga");
  const order = [];
  m.onIrq(0, () => [order.push("timer"), m.out(0x20, 0x20), order.push("timer done")]);
  m.onIrq(1, () => [order.push("key"), m.in(0x60), m.out(0x20, 0x20)]);
  m.disableIrq();
  m.board.setKey("KeyA", true);
  m.wait(SECOND / 10);
  m.enableIrq();
  assert.deepEqual(order, ["timer", "timer done", "key"]);
});

test("the queue keeps 16 bytes, drops a code that does not fit whole, and marks the overrun", () => {
  const { m, received, press } = listening();
  m.disableIrq();
  press(...LETTERS.slice(0, 15), "ArrowUp", "KeyY", "KeyZ");
  m.enableIrq();
  assert.deepEqual([received.length, received.at(-2), received.at(-1)], [16, 24, 0xff]);
  assert.deepEqual(
    m.mistakes.map(({ message }) => message),
    ["keyboard overflow: the 16-byte queue is full, as interrupts are disabled"],
  );
});

test("with no handler the BIOS takes the bytes, and 60h keeps the last", () => {
  const m = bareMachine("vga");
  for (const key of LETTERS) m.board.setKey(key, true);
  assert.deepEqual([m.in(0x60), m.in(0x64) & 1, m.mistakes], [44, 0, []]);
});

test("the last key pressed repeats after 500 ms at 10.9 a second", () => {
  const { m, received, press } = listening();
  press("KeyA", "KeyB");
  m.wait(SECOND * 0.499);
  assert.deepEqual(received.splice(0), [30, 48]);
  m.wait(SECOND * 10);
  assert.deepEqual(received.splice(0), new Array(110).fill(48));
  m.board.setKey("KeyB", false);
  m.wait(SECOND);
  assert.deepEqual(received, [176]);
});

test("command F3h sets the repeat", () => {
  const { m, received, press } = listening();
  m.out(0x60, 0xf3);
  m.out(0x60, 0);
  m.wait(10);
  assert.deepEqual(received.splice(0), [0xfa, 0xfa]);
  press("KeyA");
  m.wait(SECOND * 1.26);
  assert.equal(received.length, 1 + 31);
});

test("the timer ticks at 18.2065 Hz, or at the rate of a new divisor, without drift", () => {
  const bios = ticking();
  bios.m.wait(SECOND * 100);
  assert.equal(bios.ticks.length, 1820);
  const fast = ticking([0x43, 0x34], ...divisor(1193));
  fast.m.wait(SECOND * 10);
  assert.equal(fast.ticks.length, 10001);
});

test("mode 2 counts by ones and mode 3 by twos; a latch holds while counting goes on", () => {
  const { m, count } = ticking([0x43, 0x34], ...divisor(10000));
  m.wait(pitCycles(1000));
  // Each port access takes 1.19 ticks itself.
  assert.equal(count(), 8999);
  m.out(0x43, 0);
  m.wait(pitCycles(3000));
  assert.equal(count(), 8996, "a second latch is ignored");
  assert.equal(count(), 5991);

  const bios = ticking();
  bios.m.wait(pitCycles(32768 + 1000));
  assert.equal(bios.count(), 65536 - 2 * 1001);
});

test("a divisor with no control word waits for the period to end, and mode 0 fires once", () => {
  const { m, ticks } = ticking([0x43, 0x34], ...divisor(10000), ...divisor(2000));
  m.wait(pitCycles(14500));
  assert.deepEqual(
    ticks.map((cycle) => Math.round(cycle / pitCycles(1000))),
    [10, 12, 14],
  );
  const once = ticking([0x43, 0x30], ...divisor(100));
  once.m.wait(SECOND);
  assert.equal(once.ticks.length, 1);
});

test("halt sleeps until the next interrupt, and faults if none can come", () => {
  const m = bareMachine("vga");
  m.halt();
  assert.equal(m.cycles, Math.ceil(pitCycles(65536)));
  m.out(0x21, 0xff);
  assert.throws(() => m.halt(), /never wakes/);
  assert.throws(() => m.onIrq(5, () => {}), /no interrupt line 5/);
});

test.run();
