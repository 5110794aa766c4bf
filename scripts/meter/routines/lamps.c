unsigned char lamps[49];
void press(int x, int y) { int at = y * 7 + x; lamps[at] ^= 1; if (x > 0) lamps[at - 1] ^= 1; if (x < 6) lamps[at + 1] ^= 1; if (y > 0) lamps[at - 7] ^= 1; if (y < 6) lamps[at + 7] ^= 1; }
int run(void) { for (int t = 0; t < 3; t++) for (int y = 0; y < 7; y++) for (int x = 0; x < 7; x++) press(x, y); return lamps[0] + lamps[1]; }
