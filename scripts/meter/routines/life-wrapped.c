unsigned char now[400];
unsigned char next[400];
int run(void) { for (int i = 0; i < 400; i++) now[i] = (i * 7 >> 2) & 1;
  for (int i = 21; i < 379; i++) { int n = now[i - 21] + now[i - 20] + now[i - 19] + now[i - 1] + now[i + 1] + now[i + 19] + now[i + 20] + now[i + 21]; next[i] = n == 3 || (n == 2 && now[i]) ? 1 : 0; }
  return next[50] + next[51]; }
