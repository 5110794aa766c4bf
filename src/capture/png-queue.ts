// Encodes a long series of pictures with a second thread, since deflating one takes as long as drawing and writing it.

import { once } from "node:events";
import type { Worker } from "node:worker_threads";
import type { Picture } from "../../machines/parts/picture.ts";
import { LATE_OPTIMISING } from "../common/late-optimising.ts";
import { beginPng, encodePng, FAST } from "./png.ts";

/** A thread takes as long to start as about this many pictures take to deflate. */
const FEWEST_FOR_A_THREAD = 100;
/** Of scanlines that have been sent to the thread. */
const MOST_WAITING_BYTES = 8 * 1024 * 1024;

/** Bytes are copied to and fro. Transferring a buffer would make V8 check every typed array access from then on. */
const DEFLATER = `
  const { parentPort, workerData } = require("node:worker_threads");
  const { deflateSync } = require("node:zlib");
  parentPort.on("message", (bytes) => parentPort.postMessage(new Uint8Array(deflateSync(bytes, workerData))));`;

export class PngQueue {
  readonly #waiting: { bytes: number; write(deflated: Uint8Array): void }[] = [];
  readonly #deflated: Uint8Array[] = [];
  #waitingBytes = 0;
  readonly #thread: Worker | undefined;
  #added = 0;
  /** The last picture's, whose memory the next can use. */
  #scanlines: Uint8Array | undefined;

  /** `expected` is how many pictures there will be. */
  constructor(expected: number) {
    if (expected < FEWEST_FOR_A_THREAD) return;
    // The thread takes the core on which V8 would optimise code.
    for (const flag of LATE_OPTIMISING) process.getBuiltinModule("node:v8").setFlagsFromString(flag);
    const { Worker } = process.getBuiltinModule("node:worker_threads");
    this.#thread = new Worker(DEFLATER, { eval: true, execArgv: [], workerData: FAST });
    this.#thread.on("message", (bytes) => this.#deflated.push(bytes));
  }

  /** Each `write` is called in turn, from this or a later call. The first is called at once, so that it fails early. */
  async add(picture: Picture, write: (png: Buffer) => void): Promise<void> {
    if (this.#added++ === 0 || !this.#thread) return write(encodePng(picture));
    const { scanlines, finish } = beginPng(picture, this.#scanlines);
    this.#scanlines = scanlines;
    this.#thread.postMessage(scanlines);
    this.#waiting.push({ bytes: scanlines.length, write: (deflated) => write(finish(deflated)) });
    this.#waitingBytes += scanlines.length;
    await this.#writeDownTo(MOST_WAITING_BYTES);
  }

  /** Writes all that is waiting, and ends the thread. */
  async finish(): Promise<void> {
    try {
      await this.#writeDownTo(0);
    } finally {
      void this.#thread?.terminate();
    }
  }

  /** After a failure nothing more is written. */
  async #writeDownTo(bytes: number): Promise<void> {
    try {
      while (this.#waiting.length > 0 && (this.#deflated.length > 0 || this.#waitingBytes > bytes)) {
        if (this.#deflated.length === 0) await once(this.#thread as Worker, "message");
        const [oldest] = this.#waiting.splice(0, 1);
        this.#waitingBytes -= oldest.bytes;
        oldest.write(this.#deflated.shift() as Uint8Array);
      }
    } catch (error) {
      this.#waiting.length = 0;
      throw error;
    }
  }
}
