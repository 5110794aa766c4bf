import type { Column } from "../rom.ts";

/** The narrowest array that holds these integers. */
export function toColumn(values: readonly number[]): Column {
  const least = values.reduce((found, value) => Math.min(found, value), 0);
  const most = values.reduce((found, value) => Math.max(found, value), 0);
  if (least === 0 && most <= 0xffff) return most <= 0xff ? Uint8Array.from(values) : Uint16Array.from(values);
  if (least >= -0x80 && most < 0x80) return Int8Array.from(values);
  return least >= -0x8000 && most < 0x8000 ? Int16Array.from(values) : Int32Array.from(values);
}

export function toColumns<Name extends string>(
  rows: readonly Record<NoInfer<Name>, number>[],
  names: readonly Name[],
): Record<Name, Column> {
  const entries = names.map((name) => [name, toColumn(rows.map((row) => row[name]))]);
  return Object.fromEntries(entries);
}

/** The parts end to end, with where each starts and where the last one ends. */
export function joinBytes(parts: readonly Uint8Array[]): { bytes: Uint8Array; starts: number[] } {
  const starts = [0];
  for (const { length } of parts) starts.push(starts[starts.length - 1] + length);
  const bytes = new Uint8Array(starts[parts.length]);
  for (const [index, part] of parts.entries()) bytes.set(part, starts[index]);
  return { bytes, starts };
}
