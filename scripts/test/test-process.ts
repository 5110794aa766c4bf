// A process that runs test files one after another, so that they share loaded modules, warm code and a browser.

import { type ChildProcess, fork } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, readFileSync, truncateSync } from "node:fs";
import { stripVTControlCharacters } from "node:util";
import { SHORT_RUN_FLAGS } from "../v8-flags.ts";
import { lowerPriority } from "./priority.ts";

const SECONDS_PER_FILE = 300;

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
      execArgv: ["--enable-source-maps", ...SHORT_RUN_FLAGS],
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
