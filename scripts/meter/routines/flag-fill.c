#include <string.h>
#include <stdbool.h>
bool seen[500];
int run(void) {
  for (int t = 0; t < 4; t++) memset(seen, 1, 500); return seen[3] ? 1 : 0;
}
