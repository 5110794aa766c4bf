int moves;
int move(int n, int from, int to, int via) { if (n == 0) return 0; move(n - 1, from, via, to); moves++; move(n - 1, via, to, from); return 0; }
int run(void) { move(8, 0, 1, 2); return moves; }
