unsigned char screen[768];
signed char wave[96];
int run(void) { for (int x = 0; x < 96; x++) wave[x] = ((x * 5) & 31) - 16; for (int x = 0; x < 95; x++) { int a = 32 + wave[x]; int b = 32 + wave[x + 1]; if (a > b) { int t = a; a = b; b = t; } for (int y = a; y <= b; y++) screen[y * 12 + (x >> 3)] |= 16; } return screen[390]; }
