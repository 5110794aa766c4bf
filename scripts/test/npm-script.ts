import { spawn } from "node:child_process";
import { once } from "node:events";
import { lowerPriority } from "./priority.ts";

/** Runs one of the package's scripts, with its output on ours. Gives whether it passed. */
export async function passes(script: string, { isUrgent }: { isUrgent: boolean }): Promise<boolean> {
  // On Windows, only a shell finds npm.
  const npm = spawn(`npm run --silent ${script}`, { shell: true, stdio: "inherit" });
  if (!isUrgent) lowerPriority(npm);
  const [status] = await once(npm, "close");
  console.log(`${status === 0 ? "ok  " : "FAIL"} npm run ${script}`);
  return status === 0;
}
