#include <string.h>
const char *const lines[] = {"TAKE THE BRASS LAMP", "GO NORTH"};
int run(void) {
  int n = 0; for (int i = 0; i < 50; i++) if (strncmp(lines[i & 1], "TAKE THE", 8) == 0) n++; return n;
}
