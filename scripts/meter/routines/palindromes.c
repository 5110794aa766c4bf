unsigned char s[64];
int same(int from, int to) { while (from < to) { if (s[from] != s[to]) return 0; from++; to--; } return 1; }
int run(void) { int n = 0; for (int i = 0; i < 64; i++) s[i] = (i & 7) == 3 ? 1 : 0; for (int i = 0; i < 30; i++) for (int j = i; j < 30; j++) n += same(i, j); return n; }
