typedef struct { short x, y, taken; } Coin;
Coin coins[30];
int run(void) {
  int got = 0; int n = 0;
  for (int i = 0; i < 30; i++) { Coin *c = &coins[i]; c->x = n * 3; c->y = n & 15; n++; }
  for (int px = 0; px < 30; px++) for (int i = 0; i < 30; i++) { Coin *c = &coins[i]; if (!c->taken && c->x == px * 2 && c->y < 12) { c->taken = 1; got++; } }
  return got;
}
