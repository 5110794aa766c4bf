#include <string.h>
short a[100]; int n;
int run(void) {
  for (int i = 0; i < 100; i++) a[i] = i; n = 100; for (int i = 95; i > 70; i--) { memmove(a + i, a + i + 1, (n - i - 1) * 2); n--; } return a[72];
}
