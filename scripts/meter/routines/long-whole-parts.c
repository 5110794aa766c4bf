long cells[120];
int run(void) {
  long v = 70000;
  for (int i = 0; i < 120; i++) { v += 977 + i; cells[i] = v >> 16; }
  return cells[100];
}
