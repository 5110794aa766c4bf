unsigned char data[900];
int run(void) { int sum = 0; for (int i = 0; i < 900; i++) data[i] = i & 15; for (int i = 0; i < 900; i++) sum += data[i]; return sum; }
