const char level[] = "####..##..@..$$..##....##..$.#..####....#..#..$...####..##....##";
unsigned char tiles[64];
int run(void) { int boxes = 0; for (int t = 0; t < 6; t++) for (int i = 0; i < 64; i++) { int c = level[i]; if (c == 35) tiles[i] = 1; else if (c == 36) { tiles[i] = 2; boxes++; } else tiles[i] = 0; } return boxes; }
