unsigned char screen[1024];
int run(void) { int x = 3; int y = 9; for (int t = 0; t < 20; t++) { x = (x + 5) % 26; y = (y + 3) % 26; for (int j = 0; j < 6; j++) for (int i = 0; i < 6; i++) screen[(y + j) * 32 + x + i] += 2; } return screen[400] + screen[401]; }
