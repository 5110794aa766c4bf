#include <math.h>
int run(void) {
  float sum = 0.5f;
  for (int i = 1; i < 12; i++) { float dx = i * 3.5f; float dy = 20.25f - i; sum += atan2f(dy, dx) + sqrtf(dx * dx + dy * dy); }
  return (int)sum;
}
