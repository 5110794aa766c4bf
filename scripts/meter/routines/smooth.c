unsigned char h[257];
int run(void) { for (int i = 0; i < 257; i++) h[i] = (i * 29) & 63; for (int t = 0; t < 3; t++) for (int i = 0; i < 256; i++) h[i] = (h[i] + h[i + 1]) >> 1; return h[100]; }
