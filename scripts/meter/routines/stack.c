unsigned char stack[100];
int run(void) { int top = 0; int most = 0; for (int i = 0; i < 700; i++) { if ((i & 3) != 3 && top < 100) stack[top++] = i; else if (top > 0) top--; if (top > most) most = top; } return most; }
