unsigned char out[600];
int run(void) { int count = 0; int level = 0; for (int i = 0; i < 600; i++) { count--; if (count < 0) { count = 11; level ^= 127; } out[i] = level; } return out[30]; }
