unsigned char screen[1024];
short sine[64];
int run(void) { for (int i = 0; i < 64; i++) sine[i] = i < 32 ? i - 16 : 47 - i; for (int y = 0; y < 32; y++) { for (int side = 0; side < 4; side++) { int a = 16 + (sine[(y + side * 16) & 63] >> 1); int b = 16 + (sine[(y + side * 16 + 16) & 63] >> 1); for (int x = a; x < b; x++) screen[y * 32 + x] = side + 1; } } return screen[500] + screen[48]; }
