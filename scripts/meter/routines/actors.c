typedef struct { short x, y, dx, dy, hp, state, timer; } Actor;
Actor actors[12];
unsigned char map[256];
int run(void) { int score = 0; int px = 60; int py = 60; int lives = 3;
  for (int i = 0; i < 256; i++) map[i] = (i & 15) == 0 || (i & 15) == 15 || i < 16 || i > 239 ? 1 : 0;
  for (int i = 0; i < 12; i++) { Actor *a = &actors[i]; a->x = 16 + i * 8; a->y = 100 - i * 6; a->dx = (i & 3) - 1; a->dy = 1 - (i & 2); a->hp = 5; }
  for (int t = 0; t < 25; t++) { px += t & 8 ? 1 : -1;
    for (int i = 0; i < 12; i++) { Actor *a = &actors[i]; if (a->hp <= 0) continue;
      int nx = a->x + a->dx; int ny = a->y + a->dy;
      if (map[(a->y >> 3) * 16 + (nx >> 3)]) a->dx = -a->dx; else a->x = nx;
      if (map[(ny >> 3) * 16 + (a->x >> 3)]) a->dy = -a->dy; else a->y = ny;
      int gx = a->x - px; int gy = a->y - py; if (gx < 0) gx = -gx; if (gy < 0) gy = -gy;
      if (a->state == 0 && gx + gy < 40) { a->state = 1; a->timer = 10; } else if (a->state == 1) { a->timer--; if (a->timer == 0) a->state = 0; }
      if (gx < 6 && gy < 6) { a->hp--; score += 10; if (a->state == 1) lives--; } } }
  return score + lives; }
