unsigned char flags[256];
int run(void) { int n = 0; for (int i = 0; i < 256; i++) flags[i] = i; for (int t = 0; t < 4; t++) for (int i = 0; i < 256; i++) if ((flags[i] & 12) == 4) { flags[i] |= 64; n++; } return n; }
