unsigned char screen[768];
int vline(int x, int top, int bottom) { int mask = 1 << (x & 7); int at = top * 12 + (x >> 3); for (int y = top; y < bottom; y++) { screen[at] |= mask; at += 12; } return 0; }
int run(void) { for (int x = 0; x < 96; x++) vline(x, 20 + (x & 7), 40); return screen[300]; }
