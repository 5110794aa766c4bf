short out[40];
int run(void) { for (int i = 0; i < 40; i++) out[i] = (int)(i * 1.5f + 3 + 0.5f); return out[20]; }
