short a[100];
int run(void) {
  for (int i = 0; i < 100; i++) a[i] = 48 + i * 80 / (i + 20); return a[7];
}
