// The page with guests that fault, hang, make mistakes or do not fit.

import assert from "node:assert/strict";
import { test } from "uvu";
import { guestFile } from "../../support.ts";
import { inChromium, OWN_PROCESS } from "./chromium.ts";
import {
  countOf,
  countShown,
  frameOf,
  open,
  press,
  textOf,
  textsOf,
  until,
  untilFrame,
  untilState,
  untilText,
} from "./support.ts";

const pageTest = inChromium(test);
const BOTH = ["vga", "ti83"];

pageTest("a fault shows its frame and line under its machine, and the other plays on", async (page) => {
  const body = `let tick = 0; return () => {
    if (++tick === 4 && m.id === "ti83") m.alu.div16(1, 0);
    m.out(0x2e, 1); m.probe("tick", tick); console.log("tick", tick); };`;
  await open(page, guestFile(BOTH, body));
  await untilFrame(page, 10);
  assert.match(await textOf(page, "[data-machine=ti83] .fault"), /^ti83, frame 4: .*\n {2}in game\.ts:4$/);
  assert.equal(await countShown(page, "[data-machine=vga] .fault"), 0);
  assert.match(await textOf(page, "[data-machine=vga] .mistakes"), /^vga, frame 1: game\.ts:5: .*2E/i);
  assert.match(await textOf(page, "#log"), /\[ti83 3\] tick 3.*\[vga 9\] tick 9/);
});

pageTest("probes on which the machines disagree are marked", async (page) => {
  await open(page, guestFile(BOTH, `return () => { m.probe("same", 1); m.probe("width", m.width); };`));
  await untilFrame(page, 1);
  assert.deepEqual(await textsOf(page, "#probes .differs td"), ["width", "320", "96"]);
});

pageTest("a probe is never rounded until it looks like another, or like 0", async (page) => {
  const body = `const k = m.id === "vga" ? 1 : 2;
    return () => { m.probe("tiny", k / 1e5); m.probe("near", 1 + k / 1e6); m.probe("third", 1 / 3); };`;
  await open(page, guestFile(BOTH, body));
  await untilFrame(page, 1);
  const cells = await textsOf(page, "#probes td");
  assert.equal(cells.join(" "), "tiny 0.00001 0.00002 near 1.000001 1.000002 third 0.3333 0.3333");
});

pageTest(
  "the timeout stops a hung guest, in a frame or in boot, and shows its line and log",
  async (page) => {
    const body = `if (m.id === "ti83") for (;;); let tick = 0; return () => {
    console.log("tick", ++tick); if (tick === 3) for (;;); };`;
    await open(page, guestFile(BOTH, body), { timeout: 1 });
    await untilText(
      page,
      "[data-machine=vga] .fault",
      /^vga, frame 3: the guest hung.* after 1 s.*\n {2}in game\.ts:4$/,
    );
    await untilText(
      page,
      "[data-machine=ti83] .fault",
      /^ti83, frame 0 \(boot\): the guest hung.*\n {2}in game\.ts:3$/,
    );
    await untilState(page, "stopped");
    assert.match(await textOf(page, "#log"), /tick 2.*tick 3/);
    assert.equal(await frameOf(page), 2);
  },
  OWN_PROCESS,
);

pageTest(
  "with no timeout the page still answers while a guest hangs",
  async (page) => {
    const body = `let tick = 0; return () => { if (++tick === 3) for (;;) console.log("still here"); };`;
    await open(page, guestFile(["vga"], body), { timeout: 0 });
    await untilState(page, "busy");
    await press(page, "Restart");
    await until(page, () => document.body.dataset.state !== "busy");
  },
  OWN_PROCESS,
);

pageTest("a machine that the data does not fit says so, and the rest are shown", async (page) => {
  await open(page, guestFile(BOTH, "return () => {};", "pack: () => ({ map: new Uint8Array(30000) }),"));
  await untilFrame(page, 3);
  assert.match(await textOf(page, "[data-machine=ti83] .fault"), /does not fit the TI-83: .* 30000 bytes of 27648/);
  assert.equal(await countOf(page, "canvas"), 2);
});

test.run();
