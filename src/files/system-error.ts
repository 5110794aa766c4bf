import { getSystemErrorMap } from "node:util";
import { InputError } from "../common/errors.ts";

/** Runs a file operation, and turns what the system refuses into `file: cannot write: no space left on device`. */
export function attempt<T>(verb: string, file: string, operation: () => T): T {
  try {
    return operation();
  } catch (error) {
    const reason = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1];
    throw reason ? new InputError(`cannot ${verb}: ${reason}`, { file }) : error;
  }
}
