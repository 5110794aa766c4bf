int gcd(int a, int b) { while (a != b) { if (a > b) a -= b; else b -= a; } return a; }
int run(void) { int sum = 0; for (int i = 1; i < 80; i++) sum += gcd(i, 60); return sum; }
