// Encodes a long series of pictures with a second thread, since deflating one takes as long as drawing and writing it.

import { once } from "node:events";
import { setImmediate } from "node:timers/promises";
import type { Worker } from "node:worker_threads";
import { deflateSync } from "node:zlib";
import type { Picture } from "../../machines/parts/picture.ts";
import { LATE_OPTIMISING } from "../common/late-optimising.ts";
import { beginPng, encodePng, FAST } from "./png.ts";

/** A thread takes as long to start as about this many pictures take to deflate. */
const FEWEST_FOR_A_THREAD = 100;
/** While the thread has more scanlines than this, the main thread deflates pictures too. */
const MOST_SENT_BYTES = 6 * 1024 * 1024;
/** Pictures that are not yet written. */
const MOST_WAITING = 256;

/** Bytes are copied to and fro. Transferring a buffer would make V8 check every typed array access from then on. */
const DEFLATER = `
  const { parentPort, workerData } = require("node:worker_threads");
  const { deflateSync } = require("node:zlib");
  parentPort.on("message", (bytes) => parentPort.postMessage(new Uint8Array(deflateSync(bytes, workerData))));`;

interface WaitingPng {
  /** Undefined while the thread has it. */
  deflated?: Uint8Array;
  write(deflated: Uint8Array): void;
}

export class PngQueue {
  readonly #waiting: WaitingPng[] = [];
  readonly #sent: { png: WaitingPng; bytes: number }[] = [];
  #sentBytes = 0;
  readonly #thread: Worker | undefined;
  readonly #expected: number;
  #added = 0;
  /** The last picture's, whose memory the next can use. */
  #scanlines: Uint8Array | undefined;

  /** `expected` is how many pictures there will be. */
  constructor(expected: number) {
    this.#expected = expected;
    if (expected < FEWEST_FOR_A_THREAD) return;
    // The thread takes the core on which V8 would optimise code.
    for (const flag of LATE_OPTIMISING) process.getBuiltinModule("node:v8").setFlagsFromString(flag);
    const { Worker } = process.getBuiltinModule("node:worker_threads");
    this.#thread = new Worker(DEFLATER, { eval: true, execArgv: [], workerData: FAST });
    this.#thread.on("message", (deflated) => {
      const [{ png, bytes }] = this.#sent.splice(0, 1);
      png.deflated = deflated;
      this.#sentBytes -= bytes;
    });
  }

  /** Each `write` is called in turn, from this or a later call. The first is called at once, so that it fails early. */
  async add(picture: Picture, write: (png: Buffer) => void): Promise<void> {
    if (this.#added++ === 0 || !this.#thread) return write(encodePng(picture));
    // The thread's results arrive only between turns of the event loop.
    if (this.#isThreadBehind) await setImmediate();
    const { scanlines, finish } = beginPng(picture, this.#scanlines);
    this.#scanlines = scanlines;
    const png: WaitingPng = { write: (deflated) => write(finish(deflated)) };
    this.#waiting.push(png);
    if (this.#isThreadBehind) {
      png.deflated = deflateSync(scanlines, FAST);
    } else {
      this.#thread.postMessage(scanlines);
      this.#sent.push({ png, bytes: scanlines.length });
      this.#sentBytes += scanlines.length;
    }
    await this.#writeDownTo(MOST_WAITING);
  }

  /** Writes all that is waiting, and ends the thread. */
  async finish(): Promise<void> {
    try {
      await this.#writeDownTo(0);
    } finally {
      void this.#thread?.terminate();
    }
  }

  /** Near the end it is given less, so that both threads finish together. */
  get #isThreadBehind(): boolean {
    return this.#sentBytes > MOST_SENT_BYTES || this.#sent.length > this.#expected - this.#added;
  }

  /** Writes what is ready, and waits until no more than `count` are left. After a failure nothing more is written. */
  async #writeDownTo(count: number): Promise<void> {
    try {
      while (this.#waiting[0]?.deflated || this.#waiting.length > count) {
        const { deflated, write } = this.#waiting[0];
        if (deflated) {
          this.#waiting.shift();
          write(deflated);
        } else await once(this.#thread as Worker, "message");
      }
    } catch (error) {
      this.#waiting.length = 0;
      throw error;
    }
  }
}
