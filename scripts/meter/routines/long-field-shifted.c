struct { long t; } o;
int run(void) { long v = 5000000; o.t = 100000; for (int i = 0; i < 100; i++) { v += 70000; o.t = o.t + (v >> 16); } return o.t & 1023; }
