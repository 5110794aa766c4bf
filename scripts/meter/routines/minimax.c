int best(int left, int depth) { if (left <= 0 || depth == 0) return -1; int top = -1; for (int take = 1; take < 4; take++) { int v = -best(left - take, depth - 1); if (v > top) top = v; } return top; }
int run(void) { return best(12, 6); }
