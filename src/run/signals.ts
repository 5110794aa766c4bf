// Ending on a signal in good order.

import { constants } from "node:os";
import { RetrocastError } from "../common/errors.ts";

export type Signal = "SIGINT" | "SIGTERM" | "SIGHUP" | "SIGQUIT";

/** Ctrl-C or another signal came. */
export class Stopped extends RetrocastError {
  readonly exitStatus: number;

  constructor(signal: Signal) {
    super(signal === "SIGINT" ? "interrupted" : `stopped by ${signal}`);
    this.exitStatus = 128 + constants.signals[signal];
  }
}

/** Has these signals call `listener` and nothing else, until the function that it returns is called. */
export function takeSignals(signals: readonly Signal[], listener: (signal: Signal) => void): () => void {
  const undo = signals.map((signal) => {
    const [earlier, handler] = [process.listeners(signal), () => listener(signal)];
    process.on(signal, handler);
    for (const other of earlier) process.off(signal, other);
    return () => {
      for (const other of earlier) process.on(signal, other);
      process.off(signal, handler);
    };
  });
  return () => {
    for (const step of undo) step();
  };
}
