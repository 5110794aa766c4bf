int run(void) { long y = 0; long vy = 0; int bounces = 0; for (int t = 0; t < 300; t++) { vy += 9000; y += vy; if (y > 4000000) { y = 4000000; vy = -(vy >> 1); bounces++; } } return bounces; }
