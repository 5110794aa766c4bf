typedef struct { short x, y, alive; } Alien;
Alien aliens[40];
int direction;
int run(void) {
  direction = 1;
  for (int i = 0; i < 40; i++) { aliens[i].x = 4 + (i & 7) * 9; aliens[i].y = (i >> 3) * 7; aliens[i].alive = (i * 5) & 3; }
  for (int t = 0; t < 20; t++) {
    int edge = 0;
    for (int i = 0; i < 40; i++) { if (!aliens[i].alive) continue; aliens[i].x += direction; if (aliens[i].x > 76 || aliens[i].x < 2) edge = 1; }
    if (edge) direction = -direction;
  }
  return aliens[9].x;
}
