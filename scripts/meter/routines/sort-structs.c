#include <stdlib.h>
typedef struct { short depth, id, x, y, dx, dy; } Sprite; Sprite s[24]; int order(const void *p, const void *q) { return ((const Sprite *)p)->depth - ((const Sprite *)q)->depth; }
int run(void) {
  for (int i = 0; i < 24; i++) { s[i].depth = (i * 37) & 63; s[i].id = i; } qsort(s, 24, sizeof(Sprite), order); return s[4].id;
}
