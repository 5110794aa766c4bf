import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { CLI } from "./support.ts";

/** Calls `body` with the address of a running `serve`. */
export async function serving(program, flags, body, port = ["--port", "0"]) {
  const server = spawn(process.execPath, [...CLI, "serve", program, ...port, ...flags]);
  const ended = once(server, "close");
  let output = "";
  server.stderr.on("data", (text) => {
    output += text;
  });
  try {
    const [line] = await Promise.race([once(server.stdout, "data"), ended.then(() => assert.fail(output))]);
    await body(/http:\S+/.exec(line)[0], server);
  } finally {
    server.kill();
    await ended;
  }
}
