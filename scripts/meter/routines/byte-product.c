unsigned char a[400];
int run(void) {
  for (int i = 0; i < 400; i++) a[i] = i * 109; return a[7];
}
