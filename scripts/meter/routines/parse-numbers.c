const char digits[] = "1234 567 89 20000 4321 7 650";
int run(void) { int sum = 0; for (int t = 0; t < 12; t++) { int n = 0; for (int i = 0; i < 28; i++) { int c = digits[i]; if (c == 32) { sum ^= n; n = 0; } else n = n * 10 + c - 48; } } return sum; }
