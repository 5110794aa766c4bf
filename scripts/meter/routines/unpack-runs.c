unsigned char packed[80];
unsigned char screen[768];
int run(void) { for (int i = 0; i < 40; i++) { packed[i * 2] = 3 + ((i * 7) & 15); packed[i * 2 + 1] = i; } int to = 0; int from = 0; while (from < 80) { int count = packed[from++]; int value = packed[from++]; while (count > 0) { screen[to++] = value; count--; } } return to + screen[200]; }
