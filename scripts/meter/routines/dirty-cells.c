unsigned char shown[384];
unsigned char wanted[384];
int run(void) { int writes = 0; for (int t = 0; t < 3; t++) { for (int i = 0; i < 384; i++) wanted[i] = (i + t) >> 4; for (int i = 0; i < 384; i++) if (shown[i] != wanted[i]) { shown[i] = wanted[i]; writes++; } } return writes; }
