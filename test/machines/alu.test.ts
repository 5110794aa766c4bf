import assert from "node:assert/strict";
import fc from "fast-check";
import { test } from "uvu";
import { bareMachine } from "../support.ts";

const { alu } = bareMachine("vga");
const check = (...args) => fc.assert(fc.property(...args), { seed: 13, numRuns: 4000 });

function exactRoot(n) {
  let [low, high] = [0n, 1n << 32n];
  while (high - low > 1n) {
    const middle = (low + high) >> 1n;
    if (middle * middle <= n) low = middle;
    else high = middle;
  }
  return low;
}

for (const width of [16, 32]) {
  const top = 2 ** (width - 1);
  const edges = fc.constantFrom(-top, -top + 1, -1, 0, 1, top - 1, 255, 256);
  const scaled = fc.tuple(fc.integer({ min: -top, max: top - 1 }), fc.nat(width - 1)).map(([n, shift]) => n >> shift);
  const operand = fc.oneof(edges, scaled, fc.noBias(fc.integer({ min: -top, max: top - 1 })));
  const fraction = fc.oneof(fc.constant(width / 2), fc.nat(width - 1));
  const wrap = (big) => Number(BigInt.asIntN(width, big));

  test(`mul${width} rounds down and wraps`, () => {
    check(operand, operand, fraction, (a, b, bits) => {
      assert.equal(alu[`mul${width}`](a, b, bits), wrap((BigInt(a) * BigInt(b)) >> BigInt(bits)));
    });
  });

  test(`div${width} rounds toward zero, and faults as IDIV does`, () => {
    check(operand, operand, fraction, (a, b, bits) => {
      const divide = () => alu[`div${width}`](a, b, bits);
      if (b === 0) return assert.throws(divide, /divide by zero/);
      const quotient = (BigInt(a) << BigInt(bits)) / BigInt(b);
      if (BigInt(wrap(quotient)) === quotient) assert.equal(divide(), Number(quotient));
      else assert.throws(divide, /overflow/);
    });
  });

  test(`sqrt${width} rounds down, and faults on a negative`, () => {
    check(operand, fraction, (a, bits) => {
      if (a < 0) assert.throws(() => alu[`sqrt${width}`](a, bits), /negative/);
      else assert.equal(alu[`sqrt${width}`](a, bits), Number(exactRoot(BigInt(a) << BigInt(bits))));
    });
  });

  test(`add${width} and sub${width} set carry and overflow`, () => {
    check(operand, operand, fc.boolean(), fc.constantFrom(["add", 1n], ["sub", -1n]), (a, b, carry, [name, sign]) => {
      const signed = BigInt(a) + sign * (BigInt(b) + BigInt(carry));
      const unsigned = BigInt.asUintN(width, BigInt(a)) + sign * (BigInt.asUintN(width, BigInt(b)) + BigInt(carry));
      assert.equal(alu[name + width](a, b, carry), wrap(signed));
      assert.equal(alu.overflow, BigInt(wrap(signed)) !== signed);
      assert.equal(alu.carry, BigInt.asUintN(width, unsigned) !== unsigned);
    });
  });
}

test("the defaults are 8.8 and 16.16", () => {
  assert.deepEqual([alu.mul16(0x180, 0x200), alu.div16(0x100, 0x400), alu.sqrt16(0x900)], [0x300, 0x40, 0x300]);
  assert.deepEqual([alu.mul32(-1, 1), alu.div32(-1, 0x20000), alu.sqrt32(0x20000)], [-1, 0, 92681]);
  assert.deepEqual([alu.mul8(255, 255), alu.mulWide(-32768, -32768)], [65025, 2 ** 30]);
});

test("each CPU is charged its documented cycles", () => {
  const costs = (id) => {
    const m = bareMachine(id);
    return ["mul8", "mul16", "mul32", "div16", "div32", "sqrt16", "sqrt32"].map((name) => {
      name.startsWith("sqrt") ? m.alu[name](4) : m.alu[name](4, 4);
      return m.board.clock.takeCost().alu;
    });
  };
  assert.deepEqual(costs("vga"), [16, 20, 28, 27, 43, 96, 192]);
  assert.deepEqual(costs("ti83"), [216, 545, 2180, 1337, 7974, 1354, 3047]);
});

test.run();
