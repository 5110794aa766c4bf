short a[200];
int run(void) {
  for (int i = 0; i < 200; i++) a[i] = i / -4; return a[7];
}
