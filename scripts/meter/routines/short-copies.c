#include <string.h>
unsigned char a[400]; unsigned char b[4];
int run(void) {
  b[1] = 5; for (int i = 0; i < 400; i += 4) memcpy(a + i, b, 4); return a[9];
}
