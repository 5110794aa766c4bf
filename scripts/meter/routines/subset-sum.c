unsigned char w[10];
int count(int i, int left) { if (left == 0) return 1; if (i == 10 || left < 0) return 0; return count(i + 1, left - w[i]) + count(i + 1, left); }
int run(void) { for (int i = 0; i < 10; i++) w[i] = i + 2; return count(0, 25); }
