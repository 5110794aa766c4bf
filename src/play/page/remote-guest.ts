// The page's end of a guest's worker, and its watchdog.

import type { MachineId } from "../../../machines/machine.ts";
import { frameName } from "../../run/notes.ts";
import { hangMessage, LONGEST_TIMEOUT_MS } from "../../run/timeout.ts";
import { find } from "./dom.ts";
import type { Report, Request } from "./worker.ts";

const WORKER_URL = URL.createObjectURL(new Blob([find("#worker").textContent], { type: "text/javascript" }));

export class RemoteGuest {
  isAlive = true;
  readonly #worker = new Worker(WORKER_URL);
  readonly #machine: MachineId;
  readonly #timeout: number;
  readonly #onReport: (report: Report) => void;
  /** The frame that the guest is in, or will run next. */
  #frame = 0;
  #watchdog: number | undefined;
  #finish = (): void => {};

  /** `timeout` is in seconds; 0 waits for ever. */
  constructor(machine: MachineId, timeout: number, onReport: (report: Report) => void) {
    this.#machine = machine;
    this.#timeout = timeout;
    this.#onReport = onReport;
    this.#worker.onmessage = ({ data }) => this.#take(data);
    this.#worker.onerror = ({ message }) => this.#fail(message ?? "the browser would not start a worker");
  }

  /** Resolves when the request is finished, or the guest is. */
  ask(request: Request): Promise<void> {
    if (!this.isAlive) return Promise.resolve();
    this.#worker.postMessage(request);
    // Boot is timed from the worker's first report, since starting a worker is not the guest's time.
    if (request.kind === "run") this.#watch();
    return new Promise((resolve) => {
      this.#finish = resolve;
    });
  }

  stop(): void {
    this.isAlive = false;
    this.#worker.terminate();
    clearTimeout(this.#watchdog);
    this.#finish();
  }

  #take(report: Report): void {
    if (!this.isAlive) return;
    clearTimeout(this.#watchdog);
    if (report.frame || report.isLast) this.#frame++;
    if (report.fault) this.stop();
    else if (report.isLast) this.#finish();
    else this.#watch();
    this.#onReport(report);
  }

  #watch(): void {
    if (this.#timeout === 0) return;
    const cause = hangMessage(this.#timeout);
    this.#watchdog = window.setTimeout(() => this.#fail(cause), Math.min(this.#timeout * 1000, LONGEST_TIMEOUT_MS));
  }

  #fail(cause: string): void {
    const message = `${this.#machine}, ${frameName(this.#frame)}: ${cause}`;
    this.#take({ isLast: true, notes: [], fault: { message, isDiskRefused: false } });
  }
}
