short xs[80];
int run(void) { int n = 0; for (int i = 0; i < 80; i++) xs[i] = (i * 19) & 63; for (int i = 0; i < 80; i++) for (int j = 0; j < i; j++) if (xs[j] == xs[i]) { n++; break; } return n; }
