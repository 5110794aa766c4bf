short grid[12][16];
int run(void) {
  int sum = 0;
  for (int y = 0; y < 12; y++) for (int x = 0; x < 16; x++) grid[y][x] = (x ^ y) & 3;
  for (int y = 1; y < 11; y++) for (int x = 1; x < 15; x++) if (grid[y][x] == grid[y - 1][x] || grid[y][x + 1] > grid[y + 1][x]) sum++;
  return sum;
}
