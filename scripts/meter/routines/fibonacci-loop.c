int run(void) { int last = 0; for (int t = 0; t < 40; t++) { int a = 0; int b = 1; for (int i = 0; i < 22; i++) { int c = a + b; a = b; b = c; } last = a; } return last; }
