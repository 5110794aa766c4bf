// How long a guest may take, for Node's watchdog and the page's alike.

export const DEFAULT_TIMEOUT_SECONDS = 10;
/** A timer fires at once if it is given more. */
export const LONGEST_TIMEOUT_MS = 2 ** 31 - 1;

export function hangMessage(seconds: number): string {
  return `the guest hung: it was stopped by the timeout after ${seconds} s (see --timeout)`;
}
