unsigned char map[512];
int x;
int y;
int vx;
int vy;
int coins;
void step(int keys) { int grounded = map[((y + 8) >> 3) * 32 + (x >> 3)] == 1 ? 1 : 0;
  if (keys & 1) vx++; else if (keys & 2) vx--; else if (vx > 0) vx--; else if (vx < 0) vx++;
  if (vx > 3) vx = 3; if (vx < -3) vx = -3; if (grounded && (keys & 4)) vy = -6; else if (vy < 5) vy++;
  int nx = x + vx; int row = (y >> 3) * 32; if (nx < 8 || nx > 240 || map[row + (nx >> 3)] == 1) vx = 0; else x = nx;
  int ny = y + vy; int at = (ny >> 3) * 32 + (x >> 3); if (ny < 8 || map[at] == 1) vy = 0; else y = ny;
  if (map[at] == 2) { map[at] = 0; coins++; } }
int run(void) { for (int i = 0; i < 32; i++) { map[448 + i] = 1; map[416 + i] = 2; } x = 40; y = 60; for (int t = 0; t < 200; t++) step((t >> 4) & 7); return x + coins; }
