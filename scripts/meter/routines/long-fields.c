typedef struct { long x, vx; } Part;
Part parts[30];
int run(void) { for (int i = 0; i < 30; i++) { Part *p = &parts[i]; p->x = 100000; p->vx = 70000 + i; } for (int t = 0; t < 8; t++) for (int i = 0; i < 30; i++) { Part *p = &parts[i]; p->x += p->vx; p->vx -= 9000; } return parts[3].x >> 10; }
