long times[150];
int run(void) {
  long tick = 100000;
  for (int i = 0; i < 150; i++) { tick += 700; times[i] = tick * 55; }
  return times[99] & 1023;
}
