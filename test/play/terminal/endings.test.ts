import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "uvu";
import { guestSource, scratch } from "../../support.ts";
import { terminalTest } from "./tmux.ts";

/** Plays a guest that does this when a key is pressed. */
async function start(open, onKey, ...flags) {
  const body = `m.onIrq(1, () => { ${onKey}; m.in(0x60); m.out(0x20, 0x20); });
    console.log("ready\\x1b[2J");
    return () => {};`;
  const folder = scratch({ "game.ts": guestSource(["vga"], body) });
  const window = open(folder, ["play", "game.ts", "--record", "r.keys", ...flags]);
  await window.shows(/quit +\[vga 0\] ready\\u001b\[2J/);
  return { window, folder, recording: () => readFileSync(join(folder, "r.keys"), "utf8") };
}

for (const [signal, status] of Object.entries({ SIGINT: 130, SIGTERM: 143, SIGHUP: 129 })) {
  terminalTest(`${signal} gives the terminal back and keeps the recording`, async (open) => {
    const { window, recording } = await start(open, "m.in(0x234)");
    window.press("Space");
    await window.shows(/game.ts:3: unmapped port/);
    window.signal(signal);
    assert.equal(await window.status(), status);
    assert.ok(window.isRestored());
    assert.match(recording(), /^[\d-]+ +use$/m);
    assert.match(window.text(), /^\[vga 0\] ready.*\nvga, frame \d+: game.ts:3: /m);
  });
}

terminalTest("a fault is shown on the shell's screen, and the recording ends on its frame", async (open) => {
  const { window, recording } = await start(open, 'throw new Error("ouch")');
  window.press("x");
  assert.equal(await window.status(), 3);
  assert.ok(window.isRestored());
  const [, frame] = await window.shows(/vga, frame (\d+): ouch\n +in game.ts:3/);
  assert.match(recording(), new RegExp(`^${frame} +fire\n$`, "m"));
});

terminalTest("a hang ends at the timeout", async (open) => {
  const { window } = await start(open, "for (;;);", "--timeout", "0.5");
  window.press("x");
  assert.equal(await window.status(), 3);
  assert.ok(window.isRestored());
  await window.shows(/the guest hung/);
});

terminalTest(
  "Ctrl-C ends a hang that has no timeout",
  async (open) => {
    const { window, folder } = await start(open, "for (;;);", "--timeout", "0");
    window.press("x");
    await window.untilBusyFor(0.3);
    window.press("C-c");
    assert.equal(await window.status(), 130);
    assert.ok(window.isRestored());
    assert.ok(existsSync(join(folder, "r.keys")));
  },
  "/proc/self/stat",
);

terminalTest("a closed window keeps the recording", async (open) => {
  const { window, recording } = await start(open, "");
  window.close();
  assert.equal(await window.status(), 129);
  assert.match(recording(), /^1(-\d+)?$/m);
});

test.run();
