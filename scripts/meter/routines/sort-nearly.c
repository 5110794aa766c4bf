#include <stdlib.h>
short s[48];
int order(const void *a, const void *b) { return *(const short *)a - *(const short *)b; }
int run(void) { for (int i = 0; i < 48; i++) s[i] = i * 4; for (int f = 0; f < 4; f++) { s[f * 9] += 10; qsort(s, 48, 2, order); } return s[9]; }
