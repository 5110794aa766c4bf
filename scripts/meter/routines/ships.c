typedef struct { short x, y, fuel, heading; } Ship;
Ship ships[18];
int run(void) { int adrift = 0; for (int i = 0; i < 18; i++) { Ship *s = &ships[i]; s->fuel = i * 2; s->heading = i & 3; }
  for (int t = 0; t < 20; t++) for (int i = 0; i < 18; i++) { Ship *s = &ships[i]; if (s->fuel == 0) { adrift++; continue; } s->fuel--; if (s->heading & 1) s->x += 2; else s->y += 2; }
  return adrift; }
