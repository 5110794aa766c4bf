unsigned char seen[300];
int run(void) { int n = 0; for (int i = 0; i < 300; i += 3) seen[i] = 1; for (int i = 0; i < 300; i++) if (!seen[i]) n++; return n; }
