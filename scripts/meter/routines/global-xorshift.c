long s;
int next(void) { s ^= (s << 7) & 16777215; s ^= s >> 9; return s & 255; }
int run(void) { s = 1234567; int t = 0; for (int i = 0; i < 100; i++) t += next(); return t; }
