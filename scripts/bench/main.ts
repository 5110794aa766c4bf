// Runs every benchmark in this folder, or those named, and prints each ratio beside its target.

import { readdirSync } from "node:fs";
import { cpus } from "node:os";
import type { Result } from "./measure.ts";

const all = readdirSync(new URL(".", import.meta.url))
  .filter((file) => file.endsWith(".ts") && file !== "main.ts" && file !== "measure.ts")
  .map((file) => file.slice(0, -".ts".length));
const wanted = process.argv.slice(2);

console.log(`Node ${process.version}, ${process.platform} ${process.arch}, ${cpus().length} cores`);
for (const name of wanted.length > 0 ? wanted : all) {
  const results: Result[] = await (await import(`./${name}.ts`)).default();
  console.log(`\n${name}`);
  for (const { name: label, detail, ratio, atLeast, atMost } of results) {
    const isMet = ratio >= (atLeast ?? 0) && ratio <= (atMost ?? Number.POSITIVE_INFINITY);
    const target = atLeast ? `at least ${atLeast}` : atMost && `at most ${atMost}`;
    console.log(
      `  ${label}: ${ratio.toFixed(2)}${target ? ` (${target}: ${isMet ? "met" : "MISSED"})` : ""}\n    ${detail}`,
    );
  }
}
