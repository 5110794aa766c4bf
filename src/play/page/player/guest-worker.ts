// The page's end of a guest's worker, and its watchdog.

import { remember } from "../../../common/memo.ts";
import { GuestFault } from "../../../run/fault.ts";
import { frameName } from "../../../run/notes.ts";
import { hangMessage, LONGEST_TIMEOUT_MS } from "../../../run/timeout.ts";
import type { Build, GuestKind } from "../content.ts";
import { find } from "../dom.ts";
import { type EarlyNews, NOT_BOOTED, type Report, type Request, type Setup } from "./messages.ts";

const workerUrls = new Map<GuestKind, string>();

export function startWorker(kind: GuestKind): Worker {
  const script = () => new Blob([find(`#${kind}-worker`).textContent], { type: "text/javascript" });
  return new Worker(remember(workerUrls, kind, () => URL.createObjectURL(script())));
}

/** Workers whose guests were stopped between requests. One starts a guest much sooner than a new worker does. */
const spareWorkers: Record<GuestKind, Worker[]> = { script: [], binary: [] };

export class GuestWorker {
  readonly #setup: Setup;
  readonly #kind: GuestKind;
  /** In seconds; 0 waits for ever. */
  readonly #timeout: number;
  readonly #onReport: (report: Report) => void;
  /** Started by the first request, and again for each boot. */
  #worker: Worker | undefined;
  /** Whether the worker has answered all that it was asked, and so cannot be hung. */
  #isIdle = false;
  #position = NOT_BOOTED;
  #early: EarlyNews["early"] = {};
  #watchdog: number | undefined;
  #finish = (): void => {};

  constructor(setup: Setup, { guestKind, timeout }: Build, onReport: (report: Report) => void) {
    this.#setup = setup;
    this.#kind = guestKind;
    this.#timeout = timeout;
    this.#onReport = onReport;
  }

  /** Resolves when the request is finished, or the worker is. */
  ask(request: Request): Promise<void> {
    this.#worker ??= this.#start();
    this.#isIdle = false;
    this.#worker.postMessage(request);
    // Boot is timed from the worker's first report, since starting a worker is not the guest's time.
    if (request.kind === "run") this.#watch();
    return new Promise((resolve) => {
      this.#finish = resolve;
    });
  }

  tell(request: Request): void {
    this.#worker?.postMessage(request);
  }

  stop(): void {
    const worker = this.#worker && Object.assign(this.#worker, { onmessage: null, onerror: null });
    if (worker && this.#isIdle) spareWorkers[this.#kind].push(worker);
    else worker?.terminate();
    this.#worker = undefined;
    clearTimeout(this.#watchdog);
    this.#finish();
  }

  #start(): Worker {
    const worker = spareWorkers[this.#kind].pop() ?? startWorker(this.#kind);
    worker.onmessage = ({ data }: MessageEvent<Report | EarlyNews>) => {
      this.#isIdle = "isLast" in data && data.isLast;
      if ("early" in data) Object.assign(this.#early, data.early);
      else this.#take(data);
    };
    worker.onerror = ({ message }) => this.#fail(message ?? "the browser would not start a worker");
    worker.postMessage({ kind: "load", ...this.#setup } satisfies Request);
    this.#position = NOT_BOOTED;
    return worker;
  }

  #take(report: Report): void {
    clearTimeout(this.#watchdog);
    [this.#position, this.#early] = [report.position, {}];
    this.#onReport(report);
    if (!report.isLast) this.#watch();
    // A script guest goes back by booting again, which the next request does.
    else if (report.position === NOT_BOOTED) this.stop();
    else this.#finish();
  }

  #watch(): void {
    if (this.#timeout === 0) return;
    const cause = hangMessage(this.#timeout);
    this.#watchdog = window.setTimeout(() => this.#fail(cause), Math.min(this.#timeout * 1000, LONGEST_TIMEOUT_MS));
  }

  #fail(cause: string): void {
    this.#isIdle = false;
    const frame = this.#position + 1;
    const { save, places, notes = [] } = this.#early;
    const { message } = new GuestFault(`${this.#setup.machine}, ${frameName(frame)}`, cause, places);
    const failure = { frame, message, isDiskRefused: false };
    this.#take({ isLast: true, position: this.#position, notes, failure, save });
    this.stop();
  }
}
