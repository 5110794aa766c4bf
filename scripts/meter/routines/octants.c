unsigned char screen[4096];
int plot(int x, int y) { screen[(y << 6) + x] = 1; return 0; }
int run(void) { int points = 0; for (int r = 4; r < 30; r += 5) { int x = r; int y = 0; int error = 1 - r; while (x >= y) { plot(32 + x, 32 + y); plot(32 - x, 32 + y); plot(32 + x, 32 - y); plot(32 - x, 32 - y); points++; y++; if (error < 0) error += 2 * y + 1; else { x--; error += 2 * (y - x) + 1; } } } return points; }
