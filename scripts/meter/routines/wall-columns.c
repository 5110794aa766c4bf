unsigned char heights[96];
unsigned char sides[96];
unsigned char screen[768];
int run(void) { for (int x = 0; x < 96; x++) { heights[x] = 4 + ((x * 5) & 15); sides[x] = x & 1; }
  for (int x = 0; x < 48; x++) { int half = heights[x]; int top = 32 - half; int bottom = 32 + half; int mask = 128 >> (x & 3); int side = sides[x];
    for (int y = 0; y < 64; y++) { int inside = y >= top && y < bottom ? 1 : 0; int edge = y == top || y == bottom - 1 ? 1 : 0; int dark = edge || (inside && (side ? (x + y) & 1 : ((x | y) & 1) == 0)) ? 1 : 0; if (dark) screen[y * 12 + (x >> 3)] ^= mask; } }
  return screen[385]; }
