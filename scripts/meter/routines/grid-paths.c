int paths(int x, int y) { if (x == 0 || y == 0) return 1; return paths(x - 1, y) + paths(x, y - 1); }
int run(void) { return paths(6, 6); }
