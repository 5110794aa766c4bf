short a[100];
int run(void) {
  for (int i = 0; i < 100; i++) { a[i] = i * 50; a[i] /= 3; } return a[50];
}
