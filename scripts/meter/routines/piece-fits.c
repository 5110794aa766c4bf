unsigned char well[200];
const unsigned char piece[] = {0,1,0,0, 1,1,1,0, 0,0,0,0, 0,0,0,0};
int fits(int px, int py) {
  for (int y = 0; y < 4; y++) for (int x = 0; x < 4; x++) if (piece[y * 4 + x] && (px + x >= 10 || py + y >= 20 || well[(py + y) * 10 + px + x])) return 0;
  return 1;
}
int run(void) { int sum = 0; for (int i = 150; i < 200; i++) well[i] = i & 1; for (int x = 0; x < 6; x++) { int y = 0; while (fits(x, y + 1)) y++; sum += y; } return sum; }
