/** The bytes that ROM data would take on the machine. Names cost nothing, as labels do in assembly. */
export function romSize(value: unknown, counted = new Set<unknown>()): number {
  if (ArrayBuffer.isView(value)) {
    // An array that is named twice is stored once.
    if (counted.has(value)) return 0;
    counted.add(value);
    return value.byteLength;
  }
  if (typeof value === "number") return Number.isInteger(value) && value >= -0x8000 && value <= 0xffff ? 2 : 4;
  if (typeof value === "string") return value.length + 1;
  if (typeof value === "boolean") return 1;
  if (typeof value !== "object" || value === null) return 0;
  return Object.values(value).reduce((sum: number, part) => sum + romSize(part, counted), 0);
}
