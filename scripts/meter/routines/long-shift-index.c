unsigned char large[768];
int run(void) {
  large[9] = 2; long v = 0; int sum = 0; for (int i = 0; i < 200; i++) { sum += large[(v >> 16) & 63]; v += 17000; } return sum;
}
