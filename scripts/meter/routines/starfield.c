typedef struct { short x, y, z; } Star;
Star stars[32];
unsigned char screen[768];
int run(void) { for (int i = 0; i < 32; i++) { Star *s = &stars[i]; s->x = ((i * 37) & 63) - 32; s->y = ((i * 21) & 31) - 16; s->z = 20 + i; } int drawn = 0; for (int i = 0; i < 32; i++) { Star *s = &stars[i]; s->z -= 2; int x = 48 + (s->x * 32 / (s->z)); int y = 32 + (s->y * 32 / (s->z)); if (x >= 0 && x < 96 && y >= 0 && y < 64) { screen[y * 12 + (x >> 3)] |= 1; drawn++; } } return drawn; }
