int run(void) {
  long x = 1000000; int n = 0; for (int i = 0; i < 100; i++) { x += 77777; n += (x / 65536); } return n;
}
