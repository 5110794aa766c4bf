int run(void) {
  int n = 0; for (int i = 1; i < 100; i++) n += (3000 / i) >> 2; return n;
}
