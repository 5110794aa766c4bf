typedef struct { short id, hp; } T; T a[30];
int run(void) {
  for (int i = 0; i < 30; i++) { a[i].id = i; a[i].hp = i * 2; } int n = 0; for (int t = 0; t < 30; t++) for (int i = 0; i < 30; i++) if (a[i].id == (t & 7)) { n += a[i].hp; break; } return n;
}
