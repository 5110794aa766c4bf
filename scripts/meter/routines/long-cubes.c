int run(void) { long sum = 0; for (long n = 40; n < 70; n++) sum += n * n * n; return sum >> 9; }
