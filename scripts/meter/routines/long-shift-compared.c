int run(void) {
  long v = 0; int sum = 0; for (int i = 0; i < 200; i++) { if (v >> 16 > 20) sum++; v += 17000; } return sum;
}
