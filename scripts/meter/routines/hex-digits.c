char text[8];
int run(void) {
  int n = 0; for (int i = 0; i < 30; i++) { int v = 5000 + i * 77; int k = 0; do { text[k++] = "0123456789abcdef"[v & 15]; v >>= 4; } while (v); n += k; } return n;
}
