signed char left[256];
signed char right[256];
unsigned char out[256];
int run(void) {
  for (int i = 0; i < 256; i++) { left[i] = (i & 127) - 64; right[i] = 100 - (i >> 1); }
  for (int i = 0; i < 256; i++) { int v = (left[i] * 3 + right[i] * 5) >> 2; out[i] = (0 > (255 < v + 128 ? 255 : v + 128) ? 0 : (255 < v + 128 ? 255 : v + 128)); }
  return out[77];
}
