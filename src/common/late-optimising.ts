/**
 * V8 flags for a process whose cores are all busy. Node 20 optimises code so early that its compiler then takes more
 * time than it saves. Later versions have a cheaper compiler for brief code, and do not know the first flag.
 */
export const LATE_OPTIMISING = process.version.startsWith("v20.")
  ? ["--interrupt-budget=300000", "--max-inlined-bytecode-size-cumulative=400"]
  : [];
