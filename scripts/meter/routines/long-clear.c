long depth[200];
int run(void) { for (int i = 0; i < 200; i++) depth[i] = 1000000; return depth[7] & 1023; }
