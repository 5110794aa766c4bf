int run(void) {
  long p = 100000; long v = 900000;
  for (int i = 0; i < 150; i++) { v -= v >> 8; p += v >> 8; }
  return p & 1023;
}
