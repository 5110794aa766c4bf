#include <stdlib.h>
short a[40]; int order(const void *p, const void *q) { return *(const short *)p - *(const short *)q; }
int run(void) {
  for (int i = 0; i < 40; i++) a[i] = 100 - i; qsort(a, 40, 2, order); return a[9];
}
