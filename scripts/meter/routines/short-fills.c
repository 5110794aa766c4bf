#include <string.h>
unsigned char a[400];
int run(void) {
  for (int i = 0; i < 400; i += 4) memset(a + i, 7, 3); return a[9];
}
