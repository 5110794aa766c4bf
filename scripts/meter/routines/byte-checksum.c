unsigned char rom[700];
int run(void) { int sum = 0; for (int i = 0; i < 700; i++) rom[i] = i ^ 85; for (int i = 0; i < 700; i++) sum = ((sum << 1) + rom[i]) & 16383; return sum; }
