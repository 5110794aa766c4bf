int run(void) { long s = 0; for (long i = 70000; i < 70100; i++) s ^= i * 1000; return s & 1023; }
