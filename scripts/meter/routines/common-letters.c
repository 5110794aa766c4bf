unsigned char a[20];
unsigned char b[20];
unsigned char t[441];
int run(void) { for (int i = 0; i < 20; i++) { a[i] = (i * 3) & 7; b[i] = (i * 5) & 7; } for (int i = 1; i < 21; i++) for (int j = 1; j < 21; j++) { int at = i * 21 + j; if (a[i - 1] == b[j - 1]) t[at] = t[at - 22] + 1; else t[at] = t[at - 1] > t[at - 21] ? t[at - 1] : t[at - 21]; } return t[440]; }
