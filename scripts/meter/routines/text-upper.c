const char s[] = "the quick brown fox jumps over"; char out[40];
int run(void) {
  int n = 0; for (int t = 0; t < 8; t++) { for (int i = 0; i < 30; i++) out[i] = s[i] >= 97 && s[i] <= 122 ? s[i] - 32 : s[i]; n += out[t]; } return n;
}
