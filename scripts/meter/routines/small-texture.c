unsigned char texture[64]; unsigned char column[64];
int run(void) {
  for (int i = 0; i < 64; i++) texture[i] = i * 3;
  for (int height = 20; height < 64; height += 4) { long step = 4194304 / height; long v = 0; for (int y = 0; y < height; y++) { column[y] = texture[v >> 16]; v += step; } }
  return column[30];
}
