unsigned char screen[2048];
void span(int y, int x0, int x1, int c) { for (int at = y * 64 + x0; x0 <= x1; x0++) screen[at++] = c; }
int run(void) { for (int y = 0; y < 32; y++) span(y, 31 - y, 32 + y, y); return screen[1000]; }
