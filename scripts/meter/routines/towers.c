typedef struct { short x, y, health; } Creep;
Creep creeps[16];
int run(void) { int kills = 0; for (int i = 0; i < 16; i++) { creeps[i].x = i * 6; creeps[i].y = 20 + (i & 3) * 5; creeps[i].health = 10; } for (int t = 0; t < 6; t++) for (int tower = 0; tower < 5; tower++) { int tx = tower * 20; for (int i = 0; i < 16; i++) { Creep *c = &creeps[i]; if (c->health <= 0) continue; int dx = c->x - tx; if (dx > -12 && dx < 12 && c->y < 33) { c->health -= 4; if (c->health <= 0) kills++; break; } } } return kills; }
