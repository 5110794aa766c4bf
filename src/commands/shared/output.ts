// The commands' two streams. All that is printed passes through `printable`, since it may quote a user's file.

import type { SingleBar } from "cli-progress";
import { printable } from "../../common/text.ts";

const QUIET_START_MS = 500;

let bar: SingleBar | undefined;
let readerLeft = false;

process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  readerLeft = true;
  if (error.code === "EPIPE") return;
  warn(`retrocast: cannot write to standard output: ${error.message}`);
  process.exit(2);
});
process.stderr.on("error", () => {});

/** Whether whatever read standard output has closed it, as `head` does. */
export function hasReaderLeft(): boolean {
  return readerLeft;
}

export function print(text: string): void {
  if (process.stdout.isTTY) clearProgress();
  if (!readerLeft) process.stdout.write(`${printable(text)}\n`);
}

export function warn(text: string): void {
  clearProgress();
  process.stderr.write(`${printable(text)}\n`);
}

/** Waits for slow readers, as Node would otherwise queue a long run's output in memory. */
export async function outputTaken(): Promise<void> {
  for (const stream of [process.stdout, process.stderr]) {
    if (stream.writableNeedDrain) await new Promise((taken) => stream.write("", taken));
  }
}

/** Draws a bar on a terminal, once the process has run long enough to need one. */
export async function showProgress(done: number, total: number): Promise<void> {
  if (!process.stderr.isTTY || performance.now() < QUIET_START_MS) return;
  if (!bar) {
    const { SingleBar, Presets } = (await import("cli-progress")).default;
    const format = "{bar} frame {value} of {total}";
    bar = new SingleBar({ format, barsize: 30, clearOnComplete: true, linewrap: true }, Presets.shades_classic);
    bar.start(total, done);
  }
  bar.update(done);
}

export function clearProgress(): void {
  bar?.stop();
  bar = undefined;
}
