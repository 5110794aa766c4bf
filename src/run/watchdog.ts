// Stops guest code that does not return, from Node's own watchdog thread.

import { createContext, Script } from "node:vm";
import type { Place } from "../common/errors.ts";
import { isInspected } from "../files/inspector.ts";
import type { HangGuard } from "./driver.ts";
import { GuestFault } from "./fault.ts";
import { Stopped } from "./signals.ts";
import { hangMessage, LONGEST_TIMEOUT_MS } from "./timeout.ts";

interface Watch {
  /** 0 waits for ever. */
  seconds: number;
  /** Milliseconds on top, for what the action does before the part that is being timed. */
  grace?: number;
  /** Says where the guest stood when it was stopped. */
  when(): string;
  places?(): Place[];
}

// Only the call passes through this context. The action still runs in the main one, at full speed.
let caller: { script: Script; context: { action?: () => unknown } } | undefined;

/** The driver's guard in Node. `seconds` is for one frame; 0 waits for ever. */
export function timeoutGuard(seconds: number): HangGuard {
  return (action, session, grace) =>
    watched(
      { seconds: seconds * session.slowdown, grace, when: () => session.when, places: () => session.hungAt },
      action,
    );
}

export function watched<T>({ seconds, grace = 0, when, places }: Watch, action: () => T): T {
  // A guest that stands at a breakpoint has not hung.
  const timeout =
    seconds > 0 && !isInspected() ? Math.min(Math.ceil(seconds * 1000 + grace), LONGEST_TIMEOUT_MS) : undefined;
  // Each of the two takes a thread. Where nothing listens for Ctrl-C, it ends the process with no help.
  const breakOnSigint = process.listenerCount("SIGINT") > 0;
  if (timeout === undefined && !breakOnSigint) return action();
  caller ??= { script: new Script("action()"), context: createContext() };
  caller.context.action = action;
  try {
    return caller.script.runInContext(caller.context, { timeout, breakOnSigint, displayErrors: false });
  } catch (error) {
    const { code } = (error ?? {}) as NodeJS.ErrnoException;
    if (code === "ERR_SCRIPT_EXECUTION_INTERRUPTED") throw new Stopped("SIGINT");
    if (code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    throw new GuestFault(when(), hangMessage(seconds), places?.());
  } finally {
    caller.context.action = undefined;
  }
}
