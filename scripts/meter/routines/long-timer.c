int run(void) { long now = 500000; long due = 500100; int fired = 0; for (int i = 0; i < 500; i++) { now += 29; if (now >= due) { due += 100; fired++; } } return fired; }
