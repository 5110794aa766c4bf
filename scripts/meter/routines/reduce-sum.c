short values[120];
int run(void) { int sum = 0; for (int i = 0; i < 120; i++) values[i] = i & 15; for (int t = 0; t < 5; t++) for (int i = 0; i < 120; i++) sum += values[i]; return sum; }
