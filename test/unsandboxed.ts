// A bundled engine for tests that boot it many times. In the sandbox each boot is a fresh copy of the code, which V8
// must optimise anew. Here every boot runs the copy that the test imported, on a session like any other. The meter sees
// none of that code, so `cycles` and `ram` mean nothing.

import { openProgram } from "../src/build/open.ts";
import { once } from "../src/common/memo.ts";
import { RunningMachine } from "../src/library.ts";
import { guestFile } from "./support.ts";

/** A timeout would start a thread for each step. The test runner ends a hang. */
const timeout = 0;

const forwarder = once(() => openProgram(guestFile(["vga"], "return globalThis.unsandboxed.boot(m);"), { timeout }));

/** Like `loadProgram(name, { level })`. `program` is the default export of that engine's main.ts. */
export async function loadUnsandboxed(name, program, level = undefined) {
  const rom = { ...(await openProgram(name, { level, timeout })), code: (await forwarder()).code };
  return {
    boot(machine, options = {}) {
      globalThis.unsandboxed = program;
      try {
        return new RunningMachine(rom, machine, { ...options, meters: "none" }, timeout);
      } finally {
        delete globalThis.unsandboxed;
      }
    },
  };
}
