unsigned char screen[1024];
void dot(int x, int y) { screen[(y << 5) + x] = 1; }
void cross(int x, int y) { dot(x - 1, y); dot(x + 1, y); dot(x, y - 1); dot(x, y + 1); }
int run(void) { for (int i = 1; i < 30; i++) for (int j = 1; j < 5; j++) cross(i, j * 5); return screen[165]; }
