unsigned char out[500];
int run(void) { int level = 0; int stage = 0; for (int i = 0; i < 500; i++) { switch (stage) { case 0: level += 9; if (level > 240) stage = 1; break; case 1: level -= 2; if (level < 150) stage = 2; break; case 2: if (i > 300) stage = 3; break; default: if (level > 0) level--; } out[i] = level; } return out[400]; }
