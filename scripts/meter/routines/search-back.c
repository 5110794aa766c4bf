short a[300];
int run(void) {
  a[280] = 1; int n = 0; for (int t = 0; t < 20; t++) { int i = 299; while (i >= 0 && a[i] != 1) i--; n += i; } return n;
}
