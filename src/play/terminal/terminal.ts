// Takes over the terminal's screen and keyboard, and gives them back however the program ends.

import { createWriteStream, writeSync } from "node:fs";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import supportsColor from "supports-color";
import { InputError } from "../../common/errors.ts";
import { type Signal, Stopped, takeSignals } from "../../run/signals.ts";
import type { Cells } from "./cells.ts";
import { nearestOf256, trueColour } from "./colours.ts";
import { Display } from "./display.ts";
import { type Key, KeyDecoder } from "./keyboard.ts";
import { CSI } from "./repaint.ts";

const codes = (...sequences: string[]): string => sequences.map((sequence) => CSI + sequence).join("");

// The other screen, no cursor, no wrapping, focus reports, marked pastes, then all five kitty flags and a query of them.
const ENTER = codes("?1049h", "?25l", "?7l", "?1004h", "?2004h", ">31u", "?u");
const LEAVE = codes("<u", "?2004l", "?1004l", "?7h", "0m", "2J", "?25h", "?1049l");

/** How long an ESC waits for the rest of a sequence. */
const ESCAPE_MS = 40;
/** How long to wait at the end for answers on their way, which the shell would otherwise get as typing. */
const CLOSE_TIMEOUT_MS = { answers: 3000, silent: 100 };

export interface Window {
  readonly columns: number;
  readonly rows: number;
}

export interface Terminal extends Window {
  /** Whether it speaks the kitty keyboard protocol. */
  readonly reportsReleases: boolean;
  /** The oldest key that has not been taken yet. */
  takeKey(): Key | undefined;
  /** Redraws what changed, as soon as the terminal can take it. The cells must not be changed afterwards. */
  show(cells: Cells): void;
  /** Waits for a key, a new size or this many milliseconds. Throws `Stopped` once it is time to end. */
  wait(milliseconds?: number): Promise<void>;
}

/** The window's size as it changes. Without a terminal, throws an `InputError` that ends in `advice`. */
export function requireTerminal(command: string, advice: string): Window {
  const { stdin, stdout, env } = process;
  const lack = !stdout.isTTY ? "standard output is not one" : !stdin.isTTY ? "standard input is not one" : undefined;
  if (lack || env.TERM === "dumb") {
    throw new InputError(`${command} needs a terminal, and ${lack ?? "TERM=dumb cannot draw"}. ${advice}`);
  }
  return WINDOW;
}

/** A terminal that was never given a size reports 0. */
const WINDOW: Window = {
  get columns() {
    return process.stdout.columns || 80;
  },
  get rows() {
    return process.stdout.rows || 24;
  },
};

export async function withTerminal<Result>(use: (terminal: Terminal) => Promise<Result>): Promise<Result> {
  const terminal = new ProcessTerminal();
  try {
    return await use(terminal);
  } finally {
    await terminal.close();
  }
}

class ProcessTerminal implements Terminal {
  readonly #display: Display;
  readonly #decoder = new KeyDecoder(() => this.#display.onAnswer());
  readonly #keys: Key[] = [];
  readonly #undo: (() => void)[] = [];
  #escapeTimer: NodeJS.Timeout | undefined;
  #signal: Signal | undefined;
  #wake: (() => void) | undefined;

  constructor() {
    const { stdin, stdout } = process;
    // Outside Windows, `stdout` blocks the whole process while a terminal is behind.
    const output = process.platform === "win32" ? stdout : createWriteStream("", { fd: stdout.fd, autoClose: false });
    // GNU screen, which sets STY, passes on the COLORTERM of the terminal outside it but not its colours.
    const hasTrueColour = supportsColor.stdout !== false && supportsColor.stdout.has16m && !process.env.STY;
    this.#display = new Display(output, hasTrueColour ? trueColour : nearestOf256);
    for (const stream of [stdin, output] as NodeJS.EventEmitter[]) stream.on("error", () => this.#stop("SIGHUP"));
    this.#listen(stdin, "end", () => this.#stop("SIGHUP"));
    this.#undo.push(takeSignals(["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"], (signal) => this.#stop(signal)));
    this.#listen(process, "exit", () => writeSync(stdout.fd, LEAVE));
    this.#listen(stdout, "resize", () => this.#redraw());
    stdin.setRawMode(true).setEncoding("utf8").resume();
    this.#listen(stdin, "data", (text) => this.#read(text));
    void this.#display.send(ENTER);
  }

  get columns(): number {
    return WINDOW.columns;
  }

  get rows(): number {
    return WINDOW.rows;
  }

  get reportsReleases(): boolean {
    return this.#decoder.reportsReleases;
  }

  takeKey(): Key | undefined {
    return this.#keys.shift();
  }

  show(cells: Cells): void {
    this.#display.show(cells);
  }

  async wait(milliseconds?: number): Promise<void> {
    let timer: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => {
      this.#wake = resolve;
      if (this.#signal || this.#keys.length > 0) resolve();
      else if (milliseconds !== undefined) timer = setTimeout(resolve, milliseconds);
    });
    clearTimeout(timer);
    // Timers run before signals are read, and Node drops a SIGINT that is still unread when guest code starts.
    await nextTurn();
    // Keys that came before the signal still count.
    if (this.#signal && this.#keys.length === 0) throw new Stopped(this.#signal);
  }

  async close(): Promise<void> {
    await this.#display.send(LEAVE);
    const willAnswer = this.#display.answers && this.#signal !== "SIGHUP";
    const deadline = performance.now() + (willAnswer ? CLOSE_TIMEOUT_MS.answers : CLOSE_TIMEOUT_MS.silent);
    while (!this.#display.isIdle && performance.now() < deadline) await sleep(5);
    clearTimeout(this.#escapeTimer);
    process.stdin.setRawMode(false).pause();
    for (const undo of this.#undo) undo();
    // Node aborts if it cannot reset a closed terminal as it exits, so it ends by the signal instead.
    if (this.#signal === "SIGHUP") process.once("exit", () => process.kill(process.pid, "SIGHUP"));
  }

  #listen(source: NodeJS.EventEmitter, event: string, listener: (text: string) => void): void {
    source.on(event, listener);
    this.#undo.push(() => source.off(event, listener));
  }

  #read(text: string): void {
    this.#enqueue(this.#decoder.read(text));
    clearTimeout(this.#escapeTimer);
    this.#escapeTimer = setTimeout(() => {
      // After a long frame the timer is due before the rest of the sequence has been read.
      const timer = this.#escapeTimer;
      setImmediate(() => timer === this.#escapeTimer && this.#enqueue(this.#decoder.flush()));
    }, ESCAPE_MS);
  }

  #enqueue(keys: Key[]): void {
    for (const key of keys) {
      if (key.control && key.code === "KeyL" && key.action !== "release") this.#redraw();
      else this.#keys.push(key);
    }
    if (keys.length > 0) this.#wake?.();
  }

  #redraw(): void {
    this.#display.forget();
    this.#wake?.();
  }

  #stop(signal: Signal): void {
    this.#signal ??= signal;
    this.#wake?.();
  }
}
