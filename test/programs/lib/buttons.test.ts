import assert from "node:assert/strict";
import fc from "fast-check";
import { loadProgram } from "retrocast";
import { Button } from "retrocast/lib";
import { test } from "uvu";
import { scratch } from "../../support.ts";

const GUEST = `
import { defineProgram } from "retrocast/guest";
import { openButtons } from "retrocast/lib";
export default defineProgram({
  machines: ["vga", "ti83", "console"],
  boot(m) {
    const buttons = openButtons(m);
    return () => {
      buttons.poll();
      m.probe("held", buttons.held);
      m.probe("pressed", buttons.pressed);
    };
  },
});`;
const program = await loadProgram(`${scratch({ "buttons.ts": GUEST })}/buttons.ts`);

function holdOnly(machine, ...keys) {
  machine.release();
  machine.hold(...keys);
  return { ...machine.step(1).probes };
}

for (const id of ["vga", "ti83", "console"]) {
  test(`${id}: all 512 combinations of buttons read true, in a shuffled order`, () => {
    const machine = program.boot(id);
    const masks = Array.from({ length: 512 }, (_, mask) => mask);
    let before = 0;
    for (const held of fc.sample(fc.shuffledSubarray(masks, { minLength: 512 }), { seed: 1, numRuns: 1 })[0]) {
      const names = Object.keys(Button).filter((name) => held & Button[name]);
      assert.deepEqual(holdOnly(machine, ...names), { held, pressed: held & ~before });
      before = held;
    }
    assert.deepEqual(machine.mistakes, []);
  });

  test(`${id}: a key held past the typematic delay is pressed once, and other keys do nothing`, () => {
    const machine = program.boot(id);
    assert.deepEqual(holdOnly(machine, "vga:ControlRight", "vga:KeyQ", "ti83:graph"), { held: 0, pressed: 0 });
    assert.equal(holdOnly(machine, "left").pressed, Button.left);
    for (let frame = 0; frame < 70; frame++) {
      assert.deepEqual({ ...machine.step(1).probes }, { held: Button.left, pressed: 0 });
    }
  });
}

test.run();
