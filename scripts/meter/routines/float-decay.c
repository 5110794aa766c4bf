#include <math.h>
int run(void) {
  float sum = 0.5f;
  for (int i = 1; i < 12; i++) sum += expf(i * -0.21f) * 30.5f + logf(i + 1.5f);
  return (int)sum;
}
