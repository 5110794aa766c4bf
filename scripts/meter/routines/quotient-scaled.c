int run(void) {
  int n = 0; for (int i = 0; i < 60; i++) n += (int)((float)i / 61 * 200); return n;
}
