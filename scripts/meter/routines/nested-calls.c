int wrap(int v) { return v & 63; }
int gap(int a, int b) { return wrap(a - b) + wrap(b - a); }
int run(void) { int s = 0; for (int i = 0; i < 200; i++) s += gap(i, 40); return s; }
