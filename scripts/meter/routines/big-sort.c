#include <stdlib.h>
short keys[150];
int compare(const void *a, const void *b) { return *(const short *)a - *(const short *)b; }
int run(void) { int s = 1; for (int i = 0; i < 150; i++) { s = (s * 29 + 7) & 1023; keys[i] = s; } qsort(keys, 150, 2, compare); return keys[70]; }
