int run(void) { int steps = 0; for (long n = 100000; n < 9000000; n += 700001) for (long v = n; v > 1; v >>= 1) steps++; return steps; }
