int choose(int n, int k) { if (k == 0 || k == n) return 1; return choose(n - 1, k - 1) + choose(n - 1, k); }
int run(void) { return choose(11, 5); }
