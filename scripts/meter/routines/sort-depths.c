#include <stdlib.h>
typedef struct { short depth, id; } Sprite; Sprite s[24]; int order(const void *p, const void *q) { return ((const Sprite *)p)->depth - ((const Sprite *)q)->depth; }
int run(void) {
  for (int i = 0; i < 24; i++) { s[i].depth = i * 8; s[i].id = i; } for (int f = 0; f < 6; f++) { s[f * 3].depth += 11; qsort(s, 24, sizeof(Sprite), order); } return s[4].id;
}
