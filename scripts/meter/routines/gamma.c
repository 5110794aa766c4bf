#include <math.h>
unsigned char ramp[16];
int run(void) {
  for (int i = 1; i < 16; i++) ramp[i] = (int)(powf(i / 16.5f, 2.2f) * 255);
  return ramp[9];
}
