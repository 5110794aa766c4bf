// Runs each compiled test file that it is sent, and answers when uvu has printed that file's totals.

import { setImmediate } from "node:timers/promises";
import { pathToFileURL } from "node:url";

// With this set, `test.run()` only adds to uvu's queue.
globalThis.UVU_DEFER = true;
const { exec } = await import("uvu");

process.on("message", async (file) => {
  globalThis.UVU_QUEUE = [[null]];
  await import(pathToFileURL(file));
  await exec();
  // A rejection that no test awaited ends the process only when the event loop turns.
  await setImmediate();
  process.exitCode = undefined;
  process.send("done");
});
process.on("disconnect", () => process.exit());
process.send("ready");
