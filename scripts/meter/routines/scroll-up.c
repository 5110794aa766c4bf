#include <string.h>
unsigned char screen[768];
int run(void) { for (int t = 0; t < 8; t++) { memmove(screen, screen + 12, 756); for (int x = 0; x < 12; x++) screen[756 + x] = t + x; } return screen[700]; }
