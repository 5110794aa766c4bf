typedef struct { long x; long v; } Thing;
Thing things[8];
int run(void) { for (int t = 0; t < 20; t++) for (int i = 0; i < 8; i++) { Thing *o = &things[i]; o->v += 40000; o->x += o->v; } return things[2].x & 255; }
