import { spawn } from "node:child_process";
import { once } from "node:events";

/** Runs one of the package's scripts, with its output on ours. Gives whether it passed. */
export async function passes(script: string): Promise<boolean> {
  // On Windows, only a shell finds npm.
  const [status] = await once(spawn(`npm run --silent ${script}`, { shell: true, stdio: "inherit" }), "close");
  console.log(`${status === 0 ? "ok  " : "FAIL"} npm run ${script}`);
  return status === 0;
}
