// What the benchmarks share. Each reports ratios to a baseline measured in the same run.

export interface Result {
  name: string;
  /** The two figures behind the ratio, with their units. */
  detail: string;
  ratio: number;
  atLeast?: number;
  atMost?: number;
}

/** Seconds of CPU that this process spent on `action`. Other processes disturb this less than they do the clock. */
export function cpuSeconds(action: () => void): number {
  const before = process.cpuUsage();
  action();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

/** The least of several measurements, as noise only ever adds time. */
export function best(runs: number, measure: () => number): number {
  return Math.min(...Array.from({ length: runs }, measure));
}
