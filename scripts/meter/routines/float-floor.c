int run(void) { int s = 0; float x = -7.3f; for (int i = 1; i < 60; i++) { x += 0.413f; int whole = (int)x; s += whole > x ? whole - 1 : whole; } return s; }
