unsigned char cells[66];
unsigned char next[66];
int run(void) { cells[33] = 1; int lit = 0; for (int t = 0; t < 12; t++) { for (int i = 1; i < 65; i++) next[i] = cells[i - 1] ^ (cells[i] | cells[i + 1]); for (int i = 1; i < 65; i++) { cells[i] = next[i]; lit += next[i]; } } return lit; }
