unsigned char screen[2048];
int run(void) { for (int n = 0; n < 5; n++) { long y = 70000; long slope = 9000 + n * 4000; for (int x = 0; x < 64; x++) { screen[((y >> 16) << 6) + x] = 1; y += slope; } } return screen[64]; }
