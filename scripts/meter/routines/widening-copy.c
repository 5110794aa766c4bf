unsigned char a[300]; short b[300];
int run(void) {
  a[9] = 4; for (int i = 0; i < 300; i++) b[i] = a[i]; return b[9];
}
