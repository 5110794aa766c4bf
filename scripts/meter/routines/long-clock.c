int run(void) { long ms = 3500000; int sum = 0; for (int i = 0; i < 10; i++) { ms += 123457; long seconds = (ms / 1000); sum += seconds % 60; } return sum; }
