typedef struct { int x, y, dx, dy; } Ball;
Ball balls[12];
void move(Ball *b) { b->x += b->dx; b->y += b->dy; if (b->x < 0 || b->x > 95) b->dx = -b->dx; if (b->y < 0 || b->y > 63) b->dy = -b->dy; }
int run(void) {
  for (int i = 0; i < 12; i++) { Ball *b = &balls[i]; b->x = i * 8; b->y = i * 5; b->dx = 3; b->dy = -2; }
  for (int t = 0; t < 25; t++) for (int i = 0; i < 12; i++) move(&balls[i]);
  return balls[3].x;
}
