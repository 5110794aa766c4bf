unsigned char map[256];
int cast(int stepX, int stepY) { int cell = 136; int sideX = stepX >> 1; int sideY = stepY >> 1; while (map[cell] == 0) { if (sideX < sideY) { sideX += stepX; cell++; } else { sideY += stepY; cell -= 16; } } return sideX < sideY ? sideX : sideY; }
int run(void) { for (int i = 0; i < 16; i++) { map[i] = 1; map[i * 16 + 15] = 1; } int sum = 0; for (int ray = 0; ray < 48; ray++) sum += cast(100 + ray * 5, 340 - ray * 4) >> 5; return sum; }
