short xs[16];
short ys[16];
int run(void) { int twice = 0; for (int i = 0; i < 16; i++) { xs[i] = (i * 11) & 31; ys[i] = (i * 23) & 31; } for (int t = 0; t < 5; t++) for (int i = 0; i < 16; i++) { int j = (i + 1) & 15; twice += xs[i] * ys[j] - xs[j] * ys[i]; } return twice; }
