float a[100];
int run(void) {
  a[3] = 1.5f; int n = 0; for (int i = 0; i < 100; i++) if (a[i] != 0) n++; return n;
}
