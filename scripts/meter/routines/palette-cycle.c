unsigned char palette[192];
int run(void) {
  for (int i = 0; i < 192; i++) palette[i] = i;
  for (int t = 0; t < 6; t++) { int r = palette[0]; int g = palette[1]; int b = palette[2];
    for (int i = 0; i < 189; i++) palette[i] = palette[i + 3];
    palette[189] = r; palette[190] = g; palette[191] = b; }
  return palette[4];
}
