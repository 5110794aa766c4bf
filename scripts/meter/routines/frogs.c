unsigned char lanes[160];
int run(void) { int safe = 0; for (int i = 0; i < 160; i++) lanes[i] = (i & 6) == 0 ? 1 : 0; for (int t = 0; t < 40; t++) for (int lane = 0; lane < 5; lane++) { int x = (t * (lane + 1) + 7) & 31; if (lanes[lane * 32 + x] == 0) safe++; } return safe; }
