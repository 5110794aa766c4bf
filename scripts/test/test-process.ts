// A process that runs test files one after another, so that they share loaded modules, warm code and a browser.

import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, readFileSync, truncateSync } from "node:fs";
import { stripVTControlCharacters } from "node:util";
import { lowerPriority } from "./priority.ts";

const SECONDS_PER_FILE = 300;
/**
 * Most boards in a test live for a few frames. Node 20 optimises their code so early that its compiler then takes as long
 * as the tests do. Later versions have a cheaper compiler for that, and do not know the first flag.
 */
const LATE_OPTIMISING = ["--interrupt-budget=400000", "--max-inlined-bytecode-size-cumulative=400"];
/** Every core is busy already, so more threads for the garbage collector only add work. */
const CHEAP_COLLECTING = ["--single-threaded-gc", "--min-semi-space-size=16"];
const V8_FLAGS = [
  "--enable-source-maps",
  ...CHEAP_COLLECTING,
  ...(process.version.startsWith("v20.") ? LATE_OPTIMISING : []),
];

export class TestProcess {
  filesRun = 0;

  readonly #log: string;
  readonly #child: ChildProcess;
  readonly #ended: Promise<string>;
  readonly #ready: Promise<unknown>;

  /** Both of its streams go to the file `log`. Node writes files at once, so a crash loses none of the output. */
  constructor(log: string, { isUrgent }: { isUrgent: boolean }) {
    const output = openSync(log, "a");
    this.#log = log;
    this.#child = fork(new URL("worker.mjs", import.meta.url), {
      execArgv: V8_FLAGS,
      stdio: ["ignore", output, output, "ipc"],
    });
    closeSync(output);
    if (!isUrgent) lowerPriority(this.#child);
    this.#ended = once(this.#child, "exit").then(([status, signal]) =>
      this.#child.killed ? `it ran for over ${SECONDS_PER_FILE} s` : `its process ended with ${signal ?? status}`,
    );
    this.#ready = once(this.#child, "message");
  }

  /** Gives what the file printed and, if it did not run to its end, why. */
  async run(file: string): Promise<{ output: string; crash?: string }> {
    this.filesRun++;
    const timer = setTimeout(() => this.#child.kill("SIGKILL"), SECONDS_PER_FILE * 1000);
    const finished = this.#ready.then(async () => {
      this.#child.send(file, () => {});
      await once(this.#child, "message");
      return undefined;
    });
    const crash = await Promise.race([finished, this.#ended]);
    clearTimeout(timer);
    const output = stripVTControlCharacters(readFileSync(this.#log, "utf8"));
    truncateSync(this.#log);
    return { output, crash };
  }

  async stop(): Promise<void> {
    if (this.#child.connected) this.#child.disconnect();
    await this.#ended;
  }
}
