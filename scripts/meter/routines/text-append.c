char line[201];
int run(void) { int n = 0; for (int i = 0; i < 200; i++) line[n++] = 65 + (i & 15); line[n] = 0; return n; }
