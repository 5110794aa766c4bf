import assert from "node:assert/strict";
import { loadProgram } from "retrocast";
import { Button } from "retrocast/lib";
import { test } from "uvu";
import { expectGoldens } from "../support.ts";

const program = await loadProgram("hello");

for (const id of ["vga", "ti83", "console"]) {
  test(`${id}: each button lights a lamp of its own`, () => {
    const pictures = [[], ...Object.keys(Button).map((name) => [name])].map((held) => {
      const machine = program.boot(id);
      machine.hold(...held);
      assert.equal(machine.step(1).probes.held, Button[held[0]] ?? 0);
      assert.deepEqual(machine.mistakes, []);
      return machine.hash();
    });
    assert.equal(new Set(pictures).size, 10);
  });

  test(`${id}: goldens`, () =>
    expectGoldens("hello", "test/goldens/hello", "--machine", id, "--frames", 20, "--snap", "1,20"));
}

test.run();
