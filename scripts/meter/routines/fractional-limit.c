int run(void) {
  int n = 0; for (int i = 0; i < 100; i++) if (i > 40.5f) n++; return n;
}
