short best[10];
void enter(int score) { int i = 9; if (score <= best[9]) return; while (i > 0 && best[i - 1] < score) { best[i] = best[i - 1]; i--; } best[i] = score; }
int run(void) { for (int i = 0; i < 120; i++) enter(i * 3 + ((i * 37) & 63)); return best[4]; }
