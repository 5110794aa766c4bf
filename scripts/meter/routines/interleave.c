int run(void) { int sum = 0; for (int i = 0; i < 100; i++) { int z = 0; for (int b = 0; b < 7; b++) z |= (i & (1 << b)) << b; sum ^= z; } return sum; }
