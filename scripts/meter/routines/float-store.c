float a[100];
int run(void) {
  for (int i = 0; i < 100; i++) a[i] = i * 3; return (a[7]);
}
