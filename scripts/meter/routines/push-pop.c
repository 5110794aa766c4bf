short stack[64];
int size;
int run(void) { int sum = 0; for (int t = 0; t < 10; t++) { for (int i = 0; i < 30; i++) stack[size++] = i + t; while (size > 0) sum += stack[--size]; } return sum; }
