typedef struct { short xp, level, hp; } Hero;
Hero party[6];
void reward(int who, int xp) { Hero *h = &party[who]; h->xp += xp; while (h->xp >= 100) { h->xp -= 100; h->level++; h->hp += 5; } }
int run(void) { for (int t = 0; t < 40; t++) for (int who = 0; who < 6; who++) reward(who, 20 + t); return party[2].level; }
