long frames;
int run(void) { frames = 100000; for (int i = 0; i < 500; i++) frames++; return frames & 255; }
