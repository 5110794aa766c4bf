unsigned char screen[576];
int run(void) { for (int y = 0; y < 24; y++) for (int x = 0; x < 24; x++) { int a = (x - 5 < 0 ? -(x - 5) : x - 5) + (y - 7 < 0 ? -(y - 7) : y - 7); int b = (x - 18 < 0 ? -(x - 18) : x - 18) + (y - 15 < 0 ? -(y - 15) : y - 15); screen[y * 24 + x] = ((a ^ b) >> 1) & 1; } int lit = 0; for (int i = 0; i < 576; i++) lit += screen[i]; return lit; }
