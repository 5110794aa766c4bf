long xs[30];
int run(void) { int n = 0; for (int i = 0; i < 30; i++) { long k = i; xs[i] = k * 70001; } for (int i = 0; i < 30; i++) for (int j = 0; j < i; j++) { long d = xs[i] - xs[j]; if (d < 500000) n++; } return n; }
