#include <stdlib.h>
float a[30]; int order(const void *p, const void *q) { float x = *(const float *)p, y = *(const float *)q; return x < y ? -1 : x > y; }
int run(void) {
  for (int i = 0; i < 30; i++) a[i] = ((i * 37) & 63) + 0.5f; qsort(a, 30, 4, order); return a[9];
}
