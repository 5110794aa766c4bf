int root(int n) { int r = 0; int bit = 16384; while (bit > n) bit >>= 2; while (bit != 0) { if (n >= r + bit) { n -= r + bit; r = (r >> 1) + bit; } else r >>= 1; bit >>= 2; } return r; }
int run(void) { int sum = 0; for (int i = 1; i < 30000; i += 499) sum += root(i); return sum; }
