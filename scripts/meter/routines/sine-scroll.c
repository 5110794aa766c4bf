unsigned char sine[64];
unsigned char screen[2048];
int run(void) { for (int i = 0; i < 64; i++) sine[i] = i < 32 ? i >> 1 : (63 - i) >> 1; for (int x = 0; x < 64; x++) { int y = sine[(x * 2 + 5) & 63]; int bits = x * 3; for (int row = 0; row < 8; row++) { screen[(y + row) * 64 + x] = bits & 1; bits >>= 1; } } return screen[330] + screen[385]; }
