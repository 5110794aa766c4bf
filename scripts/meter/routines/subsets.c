const unsigned char weights[] = {3,5,7,11,13,17,19};
int count(int at, int left) { if (left == 0) return 1; if (at == 7 || left < 0) return 0; return count(at + 1, left) + count(at + 1, left - weights[at]); }
int run(void) { return count(0, 40) + count(0, 36); }
