import assert from "node:assert/strict";
import { test } from "uvu";
import { coloursOf } from "../../machines/parts/picture.ts";
import { VGA } from "../../machines/vga/board.ts";
import { bareMachine } from "../support.ts";

const LINE = (66e6 / 25.175e6) * 800;

function pc() {
  const m = bareMachine("vga");
  const write = (port) => (index, value) => [m.out(port, index), m.out(port + 1, value)];
  return Object.assign(m, {
    crtc: write(0x3d4),
    sequencer: write(0x3c4),
    graphics: write(0x3ce),
    attribute: (index, value) => [m.in(0x3da), m.out(0x3c0, index | 0x20), m.out(0x3c0, value)],
    background: (red) => [m.out(0x3c8, 0), m.out(0x3c9, red), m.out(0x3c9, 0), m.out(0x3c9, 0)],
    until(bit, isSet) {
      while (Boolean(m.in(0x3da) & bit) !== isSet);
    },
    /** Runs one frame, and returns the red DAC value at the left of each row. */
    frame(call = () => {}) {
      m.board.startFrame();
      call();
      m.board.finishFrame();
      const colours = coloursOf(m.board.picture());
      return Array.from({ length: 200 }, (_, y) => colours[y * 320] >> 18);
    },
  });
}

const rows = (valueAt) => Array.from({ length: 200 }, (_, y) => valueAt(y));

test("3DA shows 400 drawn lines of 449, a two-line retrace and 70.086 Hz", () => {
  const m = pc();
  m.board.startFrame();
  const start = m.cycles;
  let [drawn, previous, retraceEnd] = [0, m.in(0x3da), 0];
  assert.equal(previous, 9, "a call begins in retrace");
  for (;;) {
    const status = m.in(0x3da);
    if (previous & 1 && !(status & 1)) drawn++;
    if (previous & 8 && !(status & 8)) retraceEnd = m.cycles;
    if (!(previous & 8) && status & 8) break;
    previous = status;
  }
  assert.equal(drawn, 400);
  assert.equal(Math.round((retraceEnd - start) / LINE), 2);
  assert.ok(Math.abs(66e6 / (m.cycles - start) - 70.086) < 0.005);
});

test("the beam stays exact after ten million frames", () => {
  const { bus, clock, card } = VGA.create({});
  // Without a count, the timer does not tick five million times on the way.
  bus.out(0x43, 0x30);
  for (const refresh of [1, 1006, 1007, 1008, 20_000_003]) {
    const start = card.beam.cycleAt(refresh, 412);
    assert.equal(BigInt(start), (BigInt(refresh) * 359200n * 66000n + 25174n) / 25175n);
    const statusAt = (cycle) => [clock.passUntil(cycle), card.beam.status()][1];
    assert.deepEqual([statusAt(start - 1), statusAt(start)], [1, 9]);
    assert.deepEqual(card.beam.position(), { refresh, line: 412, dot: 0 });
  }
});

test("a frame is two refreshes, or as many more as the call needs", () => {
  const m = pc();
  const starts = [];
  for (const work of [0, 1_000_000, 2_000_000, 0])
    m.frame(() => [starts.push(Math.round(m.cycles / (449 * LINE))), m.work(work)]);
  assert.deepEqual(starts, [1, 3, 5, 8]);
});

test("a palette rewritten between scanlines gives raster bars, even with a wait for retrace after", () => {
  const m = pc();
  const picture = m.frame(() => {
    for (let line = 0; line < 400; line++) {
      m.background((line >> 1) & 63);
      m.until(1, false);
      m.until(1, true);
    }
    m.until(8, true);
    m.background(7);
  });
  assert.deepEqual(
    picture,
    rows((y) => y & 63),
  );
  assert.deepEqual(
    m.frame(),
    rows(() => 7),
    "the next frame is ordinary again",
  );
});

test("a wait or a timer interrupt races the beam too", () => {
  const waiter = pc();
  const split = waiter.frame(() => [waiter.wait((37 + 99.8) * LINE), waiter.background(63)]);
  assert.deepEqual(
    split,
    rows((y) => (y < 50 ? 0 : 63)),
  );

  const timed = pc();
  timed.onIrq(0, () => [timed.background(63), timed.out(0x20, 0x20)]);
  const ticks = Math.round(((37 + 199.8) * LINE * 1193182) / 66e6);
  const armed = timed.frame(() => [timed.out(0x43, 0x30), timed.out(0x40, ticks), timed.out(0x40, ticks >> 8)]);
  assert.deepEqual(
    armed,
    rows((y) => (y < 100 ? 0 : 63)),
  );
});

test("an ordinary guest's picture does not depend on where the beam is", () => {
  for (let work = 0; work < 2_000_000; work += 70_001) {
    const m = pc();
    m.vram[82 * 4 + 1] = 4;
    const picture = m.frame(() => {
      m.until(8, true);
      m.work(work);
      m.attribute(0x13, 2);
      m.background(9);
      m.crtc(0x0d, 2);
    });
    assert.deepEqual(
      picture,
      rows((y) => (y === 1 ? 42 : 9)),
      `after ${work} cycles`,
    );
  }
});

test("a timer tick, a lone flip-flop reset or an empty wait does not make an ordinary guest race", () => {
  const habits = [(m) => m.work(1), (m) => m.wait(0), (m) => [m.attribute(0x13, 0), m.in(0x3da)]];
  for (const habit of habits) {
    const m = pc();
    m.onIrq(0, () => m.out(0x20, 0x20));
    for (const [port, value] of [
      [0x43, 0x34],
      [0x40, 50],
      [0x40, 0],
    ])
      m.out(port, value);
    assert.deepEqual(
      m.frame(() => [m.work(400_000), habit(m), m.background(9)]),
      rows(() => 9),
    );
  }
});

test("a write that changes nothing does not replace a raced refresh", () => {
  const m = pc();
  const picture = m.frame(() => {
    for (const [lines, red] of [
      [37 + 99.8, 63],
      [100, 0],
      [300, 0],
    ])
      [m.wait(lines * LINE), m.background(red)];
  });
  assert.deepEqual(
    picture,
    rows((y) => (y >= 50 && y < 100 ? 63 : 0)),
  );
});

test("the start address waits for retrace while the beam is raced, and never tears", () => {
  const m = pc();
  m.vram[320 * 150] = 4;
  const markedRow = (call) => m.frame(call).indexOf(42);
  const race = () => [m.wait(100 * LINE), m.background(1), m.background(0)];
  assert.equal(
    markedRow(() => [race(), m.crtc(0x0d, 80)]),
    150,
  );
  assert.equal(markedRow(race), 149);
  // The usual page flip waits for display enable first. Alone, that is no race.
  assert.equal(
    markedRow(() => [m.until(1, false), m.crtc(0x0d, 160)]),
    148,
  );
});

test("a picture that runs past the end of the segment goes on from its start", () => {
  const m = pc();
  m.vram[0] = 4;
  // It starts at byte 2400h, and 2400h + 176 * 320 is 10000h.
  assert.equal(m.frame(() => m.crtc(0x0c, 9)).indexOf(42), 176);
});

test("the attribute controller can blank the screen, remap nibbles and spare the split from panning", () => {
  const m = pc();
  m.vram[1] = 4;
  const splitAtRow100 = () => [m.crtc(0x18, 199), m.crtc(7, 0x0f), m.crtc(9, 1), m.attribute(0x13, 2)];
  const marked = (picture) => picture.flatMap((red, y) => (red ? [y] : []));
  assert.deepEqual(marked(m.frame(splitAtRow100)), [0, 100]);
  assert.deepEqual(marked(m.frame(() => m.attribute(0x10, 0x61))), [0]);
  assert.equal(m.frame(() => m.attribute(4, 12))[0], 63);
  assert.deepEqual(marked(m.frame(() => [m.in(0x3da), m.out(0x3c0, 0)])), []);
});

test("a guest that has found the visible lines races, however much work follows, until it waits for retrace", () => {
  const ways = [(m) => m.wait(137 * LINE), (m) => [m.work(137.1 * LINE), m.until(1, false)]];
  for (const findLine100 of ways) {
    for (const work of [3900, 4100, 100_000]) {
      const m = pc();
      const firstRed = m.frame(() => [findLine100(m), m.work(work), m.background(63)]).indexOf(63);
      assert.ok(Math.abs(firstRed - (50 + work / LINE / 2)) <= 1, `row ${firstRed} after ${work} cycles`);
    }
    const m = pc();
    assert.deepEqual(
      m.frame(() => [findLine100(m), m.until(8, true), m.work(200_000), m.background(63)]),
      rows(() => 63),
    );
  }
});

test("a direct store that the mode would not put there is a fault that says what to use", () => {
  const departures = [
    [/memory mode/, (m) => [m.sequencer(4, 6), m.vram.fill(0)]],
    [/memory mode/, (m) => [m.sequencer(4, 6), m.vram.fill(1, 9, 10), m.sequencer(4, 0x0e)]],
    ...[0, 1, 4, 15, 255].map((colour) => [/memory mode/, (m) => [m.sequencer(4, 6), m.vram.set([colour])]]),
    [/map mask/, (m) => [m.sequencer(2, 1), m.vram.fill(1)]],
    [/bit mask/, (m) => [m.graphics(8, 1), m.vram.fill(1, 0, 1), m.poke(1, 1)]],
    [/miscellaneous/, (m) => [m.graphics(6, 0x0d), m.vram.fill(1)]],
  ];
  for (const [register, store] of departures) {
    const m = pc();
    assert.throws(
      () => m.frame(() => store(m)),
      (error) => /use m.poke, m.copy or m.fill/.test(error.message) && register.test(error.message),
    );
  }
  for (const offset of [-1, 65536, 0.5, undefined]) assert.throws(() => pc().poke(offset, 0), /offset from 0 to 65535/);
});

test("copy and fill go through the planes and latches, and m.vram follows them back into mode 13h", () => {
  const m = pc();
  m.vram.set([1, 2, 3, 4]);
  m.sequencer(4, 6);
  m.graphics(5, 0x41);
  const before = m.cycles;
  m.copy(m.vram.subarray(4), m.vram.subarray(0, 1));
  assert.equal(m.cycles - before, 33 + 10);
  m.graphics(5, 0x40);
  m.sequencer(2, 0b0110);
  m.fill(m.vram.subarray(8, 9), 7);
  m.copy(m.vram.subarray(12), Uint8Array.of(9));
  m.graphics(4, 2);
  const plane2 = new Uint8Array(13);
  m.copy(plane2, m.vram.subarray(0, 13));
  assert.deepEqual([...plane2], [3, 0, 0, 0, 3, 0, 0, 0, 7, 0, 0, 0, 9]);
  m.sequencer(4, 0x0e);
  m.poke(2, 5);
  assert.deepEqual([...m.vram.subarray(0, 16)], [1, 2, 5, 4, 1, 2, 3, 4, 0, 7, 7, 0, 0, 9, 9, 0]);
});

test("a register may be probed and put back", () => {
  const m = pc();
  const picture = m.frame(() => {
    m.graphics(8, 0x55);
    assert.equal(m.in(0x3cf), 0x55);
    m.graphics(8, 0xff);
    m.vram[0] = 4;
  });
  assert.equal(picture[0], 42);
});

test.run();
