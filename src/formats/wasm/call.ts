// Calls the WebAssembly decoders. They start asynchronously and a pack step cannot await, so they run in a worker
// thread while this one waits. The thread starts on the first call, so other runs pay nothing for it.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { MessageChannel, receiveMessageOnPort, Worker } from "node:worker_threads";
import { once } from "../../common/memo.ts";
import { IS_BUILT, PACKAGE_ROOT } from "../../package-root.ts";
import type { Connection, Decoders, Reply, Request } from "./worker.ts";

export const DECODER_WORKER = {
  source: join(PACKAGE_ROOT, "src/formats/wasm/worker.ts"),
  built: join(PACKAGE_ROOT, "dist/decoder-worker.js"),
};

/** A waiting thread cannot hear of the worker's death, so it gives up. The largest image takes some seconds. */
const TIMEOUT_MS = 120_000;

const connect = once((): Connection => {
  // Under Node 20, tsx's hooks do not reach a worker, so one that runs from source registers them again.
  const fromSource = () => {
    const [tsx, source] = [import.meta.resolve("tsx/esm/api"), pathToFileURL(DECODER_WORKER.source).href];
    return `import(${JSON.stringify(tsx)}).then((tsx) => (tsx.register(), import(${JSON.stringify(source)})))`;
  };
  const { port1: port, port2: theirs } = new MessageChannel();
  const answered = new Int32Array(new SharedArrayBuffer(4));
  new Worker(IS_BUILT ? DECODER_WORKER.built : fromSource(), {
    eval: !IS_BUILT,
    execArgv: [],
    workerData: { port: theirs, answered } satisfies Connection,
    transferList: [theirs],
  }).unref();
  return { port, answered };
});

let calls = 0;

export function callDecoder<Name extends keyof Decoders>(
  name: Name,
  ...args: Parameters<Decoders[Name]>
): Awaited<ReturnType<Decoders[Name]>> {
  const { port, answered } = connect();
  const call = ++calls;
  port.postMessage({ call, name, args } satisfies Request);
  for (;;) {
    const answeredSoFar = Atomics.load(answered, 0);
    const reply: Reply | undefined = receiveMessageOnPort(port)?.message;
    if (!reply && Atomics.wait(answered, 0, answeredSoFar, TIMEOUT_MS) === "timed-out")
      throw new Error("the decoder did not answer");
    // A call that was interrupted leaves its reply behind.
    if (reply?.call !== call) continue;
    if ("error" in reply) throw new Error(reply.error);
    return reply.value as never;
  }
}
