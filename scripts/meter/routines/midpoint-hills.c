short ground[129];
int run(void) { int seed = 11; ground[0] = 300; ground[128] = 400; for (int step = 64; step > 0; step >>= 1) for (int x = step; x < 128; x += step * 2) { seed = (seed * 29 + 3) & 255; ground[x] = ((ground[x - step] + ground[x + step]) >> 1) + (((seed - 128) * step) >> 6); } return ground[37]; }
