short grid[144];
int run(void) { int best = 0; for (int i = 0; i < 144; i++) grid[i] = (i * 29) & 63; for (int x = 0; x < 12; x++) { int sum = 0; for (int y = 0; y < 12; y++) sum += grid[y * 12 + x]; if (sum > best) best = sum; } return best; }
