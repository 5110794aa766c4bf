short xs[100];
short ys[100];
int run(void) { int inside = 0; for (int i = 0; i < 100; i++) { xs[i] = (i * 23) & 127; ys[i] = (i * 41) & 127; } for (int t = 0; t < 4; t++) for (int i = 0; i < 100; i++) if (xs[i] >= 16 && xs[i] < 96 && ys[i] >= t * 8 && ys[i] < 64) inside++; return inside; }
