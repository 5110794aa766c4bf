long x;
long v;
void step(void) { v += 3000; x += v; }
int run(void) { v = 70000; for (int i = 0; i < 200; i++) step(); return x & 255; }
