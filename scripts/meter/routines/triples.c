int run(void) { int n = 0; for (int a = 1; a < 16; a++) for (int b = a; b < 16; b++) { int s = a * a + b * b; int c = b; while (c * c < s) c++; if (c * c == s) n++; } return n; }
