unsigned char well[200];
int run(void) { for (int i = 0; i < 200; i++) well[i] = i % 30 == 7 ? 0 : 1; int cleared = 0; for (int y = 0; y < 20; y++) { int full = 1; for (int x = 0; x < 10; x++) if (well[y * 10 + x] == 0) full = 0; if (full) { cleared++; for (int i = y * 10 + 9; i >= 10; i--) well[i] = well[i - 10]; } } return cleared; }
