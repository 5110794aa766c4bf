typedef struct { short x, y, live; } Shot;
Shot shots[20];
int fire(int x) { for (int i = 0; i < 20; i++) if (!shots[i].live) { shots[i].live = 1; shots[i].x = x; shots[i].y = 60; return 1; } return 0; }
int run(void) { int fired = 0; for (int t = 0; t < 30; t++) { fired += fire(t); for (int i = 0; i < 20; i++) { Shot *s = &shots[i]; if (s->live) { s->y -= 4; if (s->y < 0) s->live = 0; } } } return fired; }
