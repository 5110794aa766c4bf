int run(void) { int x = 0; int sum = 0; for (int t = 0; t < 500; t++) { int goal = t & 64 ? 4000 : 0; x += (goal - x) >> 3; sum ^= x; } return sum; }
