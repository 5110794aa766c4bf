short a[100];
int run(void) {
  for (int i = 0; i < 100; i++) a[i] = i; int n = 0; for (int t = 0; t < 20; t++) for (int i = 0; i < 100; i++) if (a[i] == t) { n++; break; } return n;
}
