short v[32];
int run(void) { for (int i = 0; i < 32; i++) v[i] = 500 - i * 9; int moved = 1; int passes = 0; while (moved) { moved = 0; passes++; for (int i = 0; i < 31; i++) { int a = v[i]; int b = v[i + 1]; if (a > b) { v[i] = b; v[i + 1] = a; moved = 1; } } } return passes; }
