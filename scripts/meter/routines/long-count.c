int run(void) { long total = 0; for (int i = 0; i < 600; i++) { total += 1000; if (total >= 250000) total -= 250000; } return total >> 8; }
