int run(void) { int n = 0; for (long v = 100000; v < 2000000; v += 77777) { long r = v; while (r != 0) { r &= r - 1; n++; } } return n; }
