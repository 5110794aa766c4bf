import assert from "node:assert/strict";
import { test } from "uvu";
import { TYPE } from "../../../machines/firmware/link-file/variable.ts";
import { writeLinkFile } from "../../../machines/firmware/link-file/write.ts";
import { DiskRefused } from "../../../machines/parts/fault.ts";
import { calculator, ION, MODELS, SECOND, variable } from "./support.ts";

/** Adds 1 to its own last byte, and leaves that in A. */
function counter(model, header, start = "00") {
  const address = (model === "ti83" ? 0x9327 : 0x9d95) + header.replaceAll(" ", "").length / 2 + 6;
  const [high, low] = address.toString(16).match(/../g);
  return `${header} 21 ${low} ${high} 34 7e c9 ${start}`;
}

function runToEnd(model, code, disk) {
  const ti = calculator(model, code, { disk });
  ti.run(SECOND);
  return { count: ti.cpu.a, disk: ti.firmware.takeDisk() ?? disk };
}

function withVariable(disk, others, action) {
  const ti = calculator("ti83plus", "18 fe", { disk, others });
  ti.name(TYPE.appVar, "SAVE");
  ti.call("ChkFindSym");
  const found = ti.carry() ? undefined : ti.cpu.b ? "archived" : ti.peek(ti.cpu.de + 2)[0];
  action?.(ti);
  return { found, disk: ti.firmware.takeDisk() };
}

for (const model of MODELS) {
  test(`${model}: a shell writes its program back, and the OS alone does not`, () => {
    const thrice = (code) => [0, 0, 0].reduce(({ disk }) => runToEnd(model, code, disk), {}).count;
    assert.deepEqual([thrice(counter(model, ION)), thrice(counter(model, ""))], [3, 1]);
  });

  test(`${model}: a program that is still running is not written back`, () => {
    const ti = calculator(model, counter(model, ION).replace("7e c9", "18 fe"));
    ti.run(SECOND);
    assert.equal(ti.firmware.takeDisk(), undefined);
  });

  test(`${model}: a rebuilt program starts afresh, and the old build keeps its own changes`, () => {
    const first = runToEnd(model, counter(model, ION));
    const rebuilt = runToEnd(model, counter(model, ION, "10"), first.disk);
    assert.deepEqual([rebuilt.count, runToEnd(model, counter(model, ION), rebuilt.disk).count], [0x11, 2]);
  });
}

test("the first build's changes outlast any number of later builds", () => {
  let { disk } = runToEnd("ti83", counter("ti83", ION));
  for (let build = 10; build < 30; build++) ({ disk } = runToEnd("ti83", counter("ti83", ION, `${build}`), disk));
  assert.equal(runToEnd("ti83", counter("ti83", ION), disk).count, 2);
});

test("a variable that is made, archived or deleted stays so", () => {
  const made = withVariable(undefined, [], (ti) => [ti.call("CreateAppVar", { hl: 1 }), ti.poke(ti.cpu.de + 2, 77)]);
  assert.deepEqual(withVariable(made.disk, []), { found: 77, disk: undefined });
  const archived = withVariable(made.disk, [], (ti) => ti.call("Arc_Unarc"));
  const deleted = withVariable(archived.disk, [], (ti) => ti.call("DelVarArc"));
  assert.deepEqual([deleted.found, withVariable(deleted.disk, []).found], ["archived", undefined]);
});

test("a given variable that is changed or deleted stays so", () => {
  const given = [variable("SAVE", [1], TYPE.appVar)];
  const changed = withVariable(undefined, given, (ti) => ti.poke(ti.cpu.de + 2, 2));
  const deleted = withVariable(changed.disk, given, (ti) => ti.call("DelVar"));
  assert.deepEqual([deleted.found, withVariable(deleted.disk, given).found], [2, undefined]);
});

test("each change in a run is taken once, whether it is to a variable's bytes or to where it lies", () => {
  const ti = calculator("ti83plus", "18 fe", { others: [variable("SAVE", [1], TYPE.appVar)] });
  const find = () => [ti.name(TYPE.appVar, "SAVE"), ti.call("ChkFindSym")];
  const changes = [() => ti.poke(ti.cpu.de + 2, 2), () => ti.call("Arc_Unarc"), () => ti.call("DelVarArc")];
  assert.equal(ti.firmware.takeDisk(), undefined);
  const kept = changes.map((change) => {
    find();
    change();
    const disk = ti.firmware.takeDisk();
    assert.equal(ti.firmware.takeDisk(), undefined);
    return withVariable(disk, [variable("SAVE", [1], TYPE.appVar)]).found;
  });
  assert.deepEqual(kept, [2, "archived", undefined]);
});

test("a program that wipes the VAT takes nothing off the disk", () => {
  const made = withVariable(undefined, [], (ti) => ti.call("CreateAppVar", { hl: 1 }));
  for (const byte of [0, 0xff, 0x06]) {
    assert.equal(withVariable(made.disk, [], (ti) => ti.poke(0xfe00, new Array(0x70).fill(byte))).disk, undefined);
    assert.equal(withVariable(made.disk, [], (ti) => ti.poke(0x9820, new Array(0x20).fill(byte))).disk, undefined);
  }
});

test("a disk that is damaged, or something else, is refused", () => {
  const { disk } = runToEnd("ti83", counter("ti83", ION));
  const changed = disk.with(25, disk[25] ^ 1);
  for (const wrong of [disk.subarray(0, 30), changed, Uint8Array.of(1, 2), writeLinkFile("ti83", [variable("A", [1])])])
    assert.throws(() => calculator("ti83", "c9", { disk: wrong }), DiskRefused);
});

test.run();
