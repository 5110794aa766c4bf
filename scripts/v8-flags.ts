/**
 * Node 20 optimises code so early that, where most of it runs only briefly, the compiler takes as long as the code does.
 * Later versions have a cheaper compiler for that, and do not know the first flag.
 */
const LATE_OPTIMISING = ["--interrupt-budget=400000", "--max-inlined-bytecode-size-cumulative=400"];
/** Every core is busy already, so more threads for the garbage collector only add work. */
const CHEAP_COLLECTING = ["--single-threaded-gc", "--min-semi-space-size=16"];

/** For the processes of the build and the tests. */
export const SHORT_RUN_FLAGS = [...CHEAP_COLLECTING, ...(process.version.startsWith("v20.") ? LATE_OPTIMISING : [])];
