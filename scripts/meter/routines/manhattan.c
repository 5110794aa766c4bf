#include <stdlib.h>
short xs[32];
short ys[32];
int run(void) {
  int best = 9999;
  for (int i = 0; i < 32; i++) { xs[i] = (i * 37) & 127; ys[i] = (i * 19) & 63; }
  for (int i = 0; i < 32; i++) for (int j = 0; j < i; j++) { int d = abs(xs[i] - xs[j]) + abs(ys[i] - ys[j]); best = (best < d ? best : d); }
  return best;
}
