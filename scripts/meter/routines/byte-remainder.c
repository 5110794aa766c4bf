unsigned char a[200];
int run(void) { int s = 0; for (int i = 0; i < 200; i++) a[i] = i; for (int i = 0; i < 200; i++) s += a[i] % 8; return s; }
