#include <string.h>
unsigned char a[768];
int run(void) {
  a[0] = 3; memmove(a + 700, a, 68); return a[700];
}
