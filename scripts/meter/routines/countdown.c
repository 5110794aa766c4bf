int run(void) { int beeps = 0; int frames = 0; int seconds = 20; while (seconds > 0) { frames++; if (frames == 60) { frames = 0; seconds--; if (seconds < 5) beeps++; } } return beeps; }
