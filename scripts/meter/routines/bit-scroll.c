unsigned char screen[768];
int run(void) { for (int i = 0; i < 768; i++) screen[i] = i; for (int y = 0; y < 64; y++) { int at = y * 12; for (int x = 0; x < 11; x++) screen[at + x] = (screen[at + x] << 1) | (screen[at + x + 1] >> 7); } return screen[200]; }
