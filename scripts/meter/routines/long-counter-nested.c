int run(void) { long s = 0; long p = 70000; for (int i = 0; i < 100; i++) { for (int j = 0; j < 2; j++) p += 3; s ^= p * 1000; } return s & 1023; }
