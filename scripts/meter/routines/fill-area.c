unsigned char cells[256];
void fill(int at) { if (cells[at] != 0) return; cells[at] = 2; fill(at + 1); fill(at - 1); fill(at + 16); fill(at - 16); }
int run(void) { for (int i = 0; i < 16; i++) { cells[i] = 1; cells[240 + i] = 1; cells[i * 16] = 1; cells[i * 16 + 15] = 1; } fill(119); return cells[17]; }
