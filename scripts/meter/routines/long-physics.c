long px[16];
long vx[16];
int run(void) {
  for (int i = 0; i < 16; i++) { px[i] = (long)i << 16; vx[i] = 30000 + i * 100; }
  for (int t = 0; t < 12; t++) for (int i = 0; i < 16; i++) { vx[i] -= vx[i] >> 4; px[i] += vx[i]; if (px[i] > 1200000) px[i] -= 1200000; }
  return px[7] >> 16;
}
