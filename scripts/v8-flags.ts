import { LATE_OPTIMISING } from "../src/common/late-optimising.ts";

/** Every core is busy already, so more threads for the garbage collector only add work. */
const CHEAP_COLLECTING = ["--single-threaded-gc", "--min-semi-space-size=16"];

/** For the processes of the build and the tests. */
export const SHORT_RUN_FLAGS = [...CHEAP_COLLECTING, ...LATE_OPTIMISING];
