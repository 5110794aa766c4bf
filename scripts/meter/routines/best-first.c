unsigned char walls[144];
short cost[144];
unsigned char open[144];
const int steps[] = {1, -1, 12, -12};
int run(void) { for (int i = 0; i < 144; i++) { cost[i] = 999; walls[i] = i < 12 || i > 131 ? 1 : 0; } for (int i = 0; i < 12; i++) { walls[i * 12] = 1; walls[i * 12 + 11] = 1; } int count = 1; int looked = 0; open[0] = 13; cost[13] = 0;
  while (count > 0) { int best = 0; int bestScore = 9999;
    for (int i = 0; i < count; i++) { int cell = open[i]; int score = cost[cell] + ((130 - cell) >> 3); if (score < bestScore) { bestScore = score; best = i; } }
    int at = open[best]; count--; open[best] = open[count]; looked++; if (at == 130) break;
    for (int d = 0; d < 4; d++) { int to = at + steps[d]; int next = cost[at] + 1; if (walls[to] == 0 && next < cost[to]) { if (cost[to] == 999) open[count++] = to; cost[to] = next; } } }
  return looked; }
