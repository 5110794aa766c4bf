#include <string.h>
char out[40];
int run(void) {
  int n = 0; for (int t = 10; t < 30; t++) { memset(out, 35, t); out[t] = 0; n += t; } return n;
}
