typedef struct { short wait, shots; } Unit;
Unit units[40];
int run(void) { for (int t = 0; t < 20; t++) for (int i = 0; i < 40; i++) { Unit *u = &units[i]; if (u->wait > 0) u->wait--; else { u->wait = i & 7; u->shots++; } } return units[5].shots; }
