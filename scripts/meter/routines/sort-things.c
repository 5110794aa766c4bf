#include <stdlib.h>
typedef struct { short depth, id; } Thing;
Thing things[16];
int compare(const void *a, const void *b) { return ((const Thing *)b)->depth - ((const Thing *)a)->depth; }
int run(void) { for (int i = 0; i < 16; i++) { things[i].depth = (i * 23) & 63; things[i].id = i; } qsort(things, 16, sizeof(Thing), compare); return things[5].id; }
