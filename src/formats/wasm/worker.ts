// The thread that answers `callDecoder`. Each library loads when it is first asked for.

import { type MessagePort, workerData } from "node:worker_threads";
import { once } from "../../common/memo.ts";
import type { MagickFormatName } from "./magick.ts";

const magick = once(() => import("./magick.ts"));
const zstd = once(async () => {
  const decoder = new (await import("zstddec")).ZSTDDecoder();
  await decoder.init();
  return decoder;
});

const DECODERS = {
  imageSize: async (bytes: Uint8Array, format: MagickFormatName) => (await magick()).measure(bytes, format),
  image: async (bytes: Uint8Array, format: MagickFormatName) => (await magick()).decode(bytes, format),
  imageIndices: async (bytes: Uint8Array, format: MagickFormatName) => (await magick()).decodeIndices(bytes, format),
  /** Empty if the data is damaged, or unpacks to more than `most` bytes. */
  zstd: async (bytes: Uint8Array, most: number) => (await zstd()).decode(bytes, most),
};

export type Decoders = typeof DECODERS;
export type Request = { call: number; name: keyof Decoders; args: unknown[] };
export type Reply = { call: number } & ({ value: unknown } | { error: string });

export interface Connection {
  port: MessagePort;
  /** Counts the replies that have been put in the port. */
  answered: Int32Array;
}

const { port, answered }: Connection = workerData;
port.on("message", async ({ call, name, args }: Request) => {
  const reply: Reply = await Reflect.apply(DECODERS[name], undefined, args).then(
    (value: unknown) => ({ call, value }),
    (error: Error) => ({ call, error: error.message }),
  );
  port.postMessage(reply);
  Atomics.add(answered, 0, 1);
  Atomics.notify(answered, 0);
});
