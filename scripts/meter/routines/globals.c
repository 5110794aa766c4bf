int x;
int y;
int vx;
int vy;
int bounces;
void tick(void) { vy++; x += vx; y += vy; if (y > 600) { y = 600; vy = -vy + 3; bounces++; } if (x < 0 || x > 950) vx = -vx; }
int run(void) { vx = 13; for (int i = 0; i < 400; i++) tick(); return bounces; }
